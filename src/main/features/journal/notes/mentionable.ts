import { sortBy } from 'es-toolkit'
import { named, type ReadCtx } from '../../../core'
import { folded } from '../../../rules/words'
import { mentionText, nameSearch, recordTypes, typeOf } from '../../campaign/records'
import { isWithheld } from '../../campaign/secrets'

const MOST = 12

/** What `@` offers for the letters typed so far: names that start with them first, and people before places. */
export function mentionable(ctx: ReadCtx, typed: string, only?: readonly string[]) {
  const search = nameSearch(typed, MOST)
  const wanted = recordTypes().filter(({ type }) => !only || only.includes(type))
  const types = sortBy(wanted, [({ standIn }) => ['someone', 'a ship', 'something', 'somewhere'].indexOf(standIn)])
  const found = types.flatMap(({ type, suggest }) => suggest?.(ctx, search).map((each) => named(type, each)) ?? [])
  return sortBy(found, [({ name }) => Number(!folded(name).startsWith(folded(typed)))])
    .slice(0, MOST)
    .map((record) => ({
      ...record,
      noun: typeOf(record.ref)!.noun,
      secret: isWithheld(ctx, record.ref),
      text: mentionText(record),
    }))
}
