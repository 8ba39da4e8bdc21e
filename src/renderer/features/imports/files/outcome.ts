import type { Tally } from '@main/features/imports/files'
import { act } from '@/api/command'
import { useToasts } from '@/ui/useToasts'

export const fileNameOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? path

export function reportImport({ added, updated, skipped }: Tally): void {
  const counts = [`${added} added`, updated && `${updated} updated`, skipped && `${skipped} skipped`].filter(Boolean)
  const action = added + updated ? { label: 'Undo', run: () => act('history.undo', {}) } : undefined
  useToasts().show({ title: `Imported: ${counts.join(', ')}.`, action })
}
