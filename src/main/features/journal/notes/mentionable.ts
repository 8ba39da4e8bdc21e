import { sortBy } from 'es-toolkit'
import { named, type Named, type ReadCtx } from '../../../core'
import { folded } from '../../../rules/words'
import { idIn, mentionText, nameSearch, recordAt, recordTypes, typeOf } from '../../campaign/records'
import { isWithheld } from '../../campaign/secrets'
import { noteRows } from './note'

const MOST = 12

/** A note that is named after the record that it is on. Whoever types that name means the record. */
function standsFor(ctx: ReadCtx, { ref, name }: Named): boolean {
  const about = ref.startsWith('note:') && noteRows.get(ctx, idIn(ref)).about
  return Boolean(about && recordAt(ctx, about)?.name === name)
}

/** What `@` offers for the letters typed so far: names that start with them first, and people before places. */
export function mentionable(ctx: ReadCtx, typed: string, only?: readonly string[]) {
  const search = nameSearch(typed, MOST)
  const wanted = recordTypes().filter(({ type }) => !only || only.includes(type))
  const types = sortBy(wanted, [({ standIn }) => ['someone', 'a ship', 'something', 'somewhere'].indexOf(standIn)])
  const found = types.flatMap(({ type, suggest }) => suggest?.(ctx, search).map((each) => named(type, each)) ?? [])
  return sortBy(
    found.filter((record) => !standsFor(ctx, record)),
    [({ name }) => Number(!folded(name).startsWith(folded(typed)))],
  )
    .slice(0, MOST)
    .map((record) => ({
      ...record,
      noun: typeOf(record.ref)!.noun,
      secret: isWithheld(ctx, record.ref),
      text: mentionText(record),
    }))
}
