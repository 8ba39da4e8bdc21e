// The words that a table gives a place or a faction.
import { type Ctx, input, type Named } from '../../../core'
import { keepOnRecord, keepReplaced } from '../files'
import { text } from './columns'

export const description = text('Description', 'summary|type|kind', input.line)

export const notes = { ...text('Notes', 'note|details|history|background', input.prose), importOnly: true }

/** A row's notes, and a description that it writes over, go in secret notes on the record. */
export function keepWords(
  ctx: Ctx,
  record: Named,
  before: { description: string } | undefined,
  row: { description?: string; notes?: string },
): void {
  if (row.notes) keepOnRecord(ctx, record, 'Notes on', row.notes)
  const replaced = before?.description && row.description !== undefined && !row.description.includes(before.description)
  if (replaced) keepReplaced(ctx, record, [`Description: ${before.description}`])
}
