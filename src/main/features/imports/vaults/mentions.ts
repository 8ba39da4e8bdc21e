// Turns a vault's links into mentions, which show a name only to those who may know it.
import { posix } from 'node:path'
import { named, type Named, type ReadCtx } from '../../../core'
import { withoutSecrets } from '../../../rules/secretText'
import { mentionText, nameSearch, recordTypes } from '../../campaign/records'
import { who } from '../../cast/actors'
import { noteRows } from '../../journal/notes'
import { systemNamed, where } from '../../world/atlas'
import { actorNamed } from '../files'
import { finder, type Link } from './links'
import { pathOf } from './origins'
import { type VaultPage, withoutExtension } from './page'
import { importedNotes } from './tables'

/** The character, ship or system that a page of this title is about. */
export function recordNamed(ctx: ReadCtx, name: string): Named | undefined {
  const actor = actorNamed(ctx, 'character', name) ?? actorNamed(ctx, 'ship', name)
  const system = systemNamed(ctx, name)
  return actor ? who(actor) : system && where(system)
}

/** A link to a page about a record leads to the record. */
function targetOf(ctx: ReadCtx, noteId: number): Named {
  const { title } = noteRows.get(ctx, noteId)
  return recordNamed(ctx, title) ?? named('note', { id: noteId, name: title })
}

/** Everything that a text can mention, with notes last. */
function mentionable(ctx: ReadCtx): Named[] {
  const everything = nameSearch('', Number.MAX_SAFE_INTEGER)
  return recordTypes()
    .toSorted((a, b) => Number(a.type === 'note') - Number(b.type === 'note'))
    .flatMap(({ type, suggest }) => suggest?.(ctx, everything).map((each) => named(type, each)) ?? [])
}

/** Gives the mention for a link: to a page of this import, else to one of an earlier import, else to any record. */
export function mentionMaker(ctx: ReadCtx, noteIds: Map<VaultPage, number>) {
  const pages = [...noteIds]
  const pageAt = finder(pages.flatMap(([page, id]) => page.names.map((name): [string, number] => [name, id])))
  const aliasAt = finder(pages.flatMap(([page, id]) => page.aliases.map((name): [string, number] => [name, id])))
  const earlierAt = finder(
    ctx.db
      .select()
      .from(importedNotes)
      .all()
      .flatMap((origin): [string, number][] => {
        const path = withoutExtension(pathOf(origin))
        return [path, posix.basename(path)].map((name) => [name, origin.noteId])
      }),
  )
  const recordAt = finder(
    mentionable(ctx).flatMap((record) =>
      [record.name, withoutSecrets(record.name)].map((name): [string, Named] => [name, record]),
    ),
  )

  return (link: Link, from: VaultPage): string | undefined => {
    const pageId = pageAt(link, from.within)
    const aliasId = pageId ? undefined : aliasAt(link, from.within)
    const noteId = pageId ?? aliasId
    const earlierId = earlierAt(link, pathOf(from))
    const record = noteId
      ? targetOf(ctx, noteId)
      : (recordNamed(ctx, link.target) ?? (earlierId ? targetOf(ctx, earlierId) : recordAt(link, from.within)))
    if (!record) return undefined
    // An alias may be a disguise, so it is never swapped for the real name.
    const label = link.label ?? (aliasId ? link.target : undefined)
    return label?.toLowerCase() === record.name.toLowerCase() ? mentionText(record) : mentionText(record, label)
  }
}
