import type { JobCtx } from '../../../core'
import { type Cell, csvOf } from './cells'
import { type KindName, KINDS } from './kinds'
import { saveFile } from '../../sharing/exports'

function cellOf(value: Cell | boolean): Cell {
  if (typeof value !== 'boolean') return value
  return value ? 'yes' : 'no'
}

/** Saves one kind of record as a CSV file that can be imported again. */
export async function exportTable(job: JobCtx, { kind, path }: { kind: KindName; path: string }) {
  const { columns, list } = KINDS[kind]
  const fields = Object.keys(columns).filter((field) => !columns[field]!.importOnly)
  const rows = job.read(list).map((record) => fields.map((field) => cellOf(record[field])))
  await saveFile(path, await csvOf([fields.map((field) => columns[field]!.label), ...rows]))
  return { path, rows: rows.length }
}
