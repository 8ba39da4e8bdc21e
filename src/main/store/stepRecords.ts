// Puts a step's record into the file, and takes it out again to be replayed.
import { sql } from 'drizzle-orm'
import type { Reader } from './records'
import type { RowChange, StepRecord, StoredRecord } from './tables'

/** A record with the ids that its step gave to new rows, by table and in order. Later steps name those ids. */
export type Replayable = StepRecord & { newIds: Record<string, number[]> }

/** Text that is shorter takes little more room than a pointer would. */
const LONG_TEXT = 60

function placeOf(text: string, changes: readonly RowChange[]): [number, string] | undefined {
  for (const [index, [, , , after]] of changes.entries()) {
    const column = Object.keys(after ?? {}).find((name) => after?.[name] === text)
    if (column) return [index, column]
  }
  return undefined
}

export function packRecord(record: StepRecord, changes: readonly RowChange[]): StoredRecord {
  const stored: StoredRecord = { ...record, input: {} }
  for (const [field, value] of Object.entries(record.input)) {
    const place = typeof value === 'string' && value.length >= LONG_TEXT && placeOf(value, changes)
    if (place) {
      stored.texts = { ...stored.texts, [field]: place }
    } else if (Buffer.isBuffer(value)) {
      // Fetched here, since an import would load it at every launch.
      const hash = process.getBuiltinModule('node:crypto').hash('sha256', value)
      stored.pictures = { ...stored.pictures, [field]: hash }
    } else {
      stored.input[field] = value
    }
  }
  return stored
}

export function unpackRecord(db: Reader, stored: StoredRecord, changes: readonly RowChange[]): Replayable {
  const { texts = {}, pictures = {}, ...record } = stored
  const input = { ...record.input }
  for (const [field, [index, column]] of Object.entries(texts)) input[field] = changes[index]?.[3]?.[column]
  for (const [field, hash] of Object.entries(pictures)) {
    const picture = db.get<{ bytes: Buffer } | undefined>(sql`select bytes from pictures where hash = ${hash}`)
    input[field] = picture?.bytes.toString('base64')
  }
  const newIds: Replayable['newIds'] = {}
  for (const [table, id, before] of changes) {
    if (!before) (newIds[table] ??= []).push(id)
  }
  return { ...record, input, newIds }
}
