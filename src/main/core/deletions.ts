// What a deletion tells the GM. It is made from the rows that changed, so no cascade can go unmentioned.
import { listOf } from '../rules/words'
import type { RowChange } from '../store/tables'
import { type ReadCtx, survey } from './context'

export interface Aftermath {
  changes: readonly RowChange[]
  /** The GM asked to delete something. Other commands use rows up all the time, and need not say so. */
  isDeletion: boolean
}

/** What the GM would call the things that a command took out of the campaign. */
export const namesOfDeleted = survey<Aftermath, string>('namesOfDeleted')

/** `kept` are sentences about what the command spared. */
export function deletionMessage(ctx: ReadCtx, procedure: string, changes: RowChange[], kept: string[] = []) {
  const names = ctx.gather(namesOfDeleted, { changes, isDeletion: /\.(delete|remove)/.test(procedure) })
  return names.length ? [`Deleted ${listOf(names)}.`, ...kept].join(' ') : undefined
}
