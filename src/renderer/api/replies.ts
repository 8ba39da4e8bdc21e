// Fetches the replies to queries, and remembers them while they hold.
import { isEqual, isPlainObject, mapValues } from 'es-toolkit'
import type { Reply } from './types'

/** A query as JSON: its name, its input and its options. */
export type Asked = string

export type Changed = string[] | 'everything'

/** Whether a change can have touched a reply that read these tables. Where they are unknown, any can. */
export const touches = (changed: Changed, tables: string[] | undefined): boolean =>
  changed === 'everything' || changed.some((table) => tables?.includes(table) ?? true)

const idOf = (item: unknown) => (isPlainObject(item) ? (item.id as unknown) : undefined)

/** `next`, made of the parts of `old` that are equal, so that only what changed is drawn again. */
export function reusing<T>(old: unknown, next: T): T {
  if (isEqual(old, next)) return old as T
  if (isPlainObject(old) && isPlainObject(next)) return mapValues(next, (value, key) => reusing(old[key], value)) as T
  if (!Array.isArray(old) || !Array.isArray(next)) return next
  const byId = new Map(old.map((item) => [idOf(item), item]))
  return next.map((item, index) => reusing(idOf(item) === undefined ? old[index] : byId.get(idOf(item)), item)) as T
}

const MOST_KEPT = 60

/** The newest last. A stale one is still of use, since the next reply is often the same. */
const kept = new Map<Asked, { json: string; reply: Reply; holds: boolean }>()

function keep(asked: Asked, json: string, holds: boolean): Reply {
  const old = kept.get(asked)
  const reply = old?.json === json ? old.reply : reusing(old?.reply, JSON.parse(json) as Reply)
  kept.delete(asked)
  // What read no table, such as a preview or the list of backups, can change unannounced.
  kept.set(asked, { json, reply, holds: holds && reply.status === 'done' && reply.read.length > 0 })
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!)
  return reply
}

let changes = 0

export function outdate(changed: Changed): void {
  changes++
  for (const each of kept.values()) each.holds &&= each.reply.status === 'done' && !touches(changed, each.reply.read)
}

/** The last reply to a query, if nothing that it read has changed since. */
export function lastReply(asked: Asked): Reply | undefined {
  const { holds, reply } = kept.get(asked) ?? {}
  return holds ? reply : undefined
}

async function fetchOne(asked: Asked): Promise<Reply> {
  const before = changes
  const json = await window.starlane.call(asked)
  return keep(asked, json, changes === before)
}

let together: Map<Asked, Promise<Reply>> | undefined

/** Queries that are asked together are answered together, so that the screen is drawn once for them all. */
export async function fetchReply(asked: Asked): Promise<Reply> {
  const batch = (together ??= new Map<Asked, Promise<Reply>>())
  const reply = batch.get(asked) ?? fetchOne(asked)
  batch.set(asked, reply)
  await Promise.resolve()
  if (together === batch) together = undefined
  await Promise.allSettled(batch.values())
  return reply
}
