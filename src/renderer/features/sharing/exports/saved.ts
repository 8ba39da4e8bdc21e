import { act } from '@/api/command'
import { useToasts } from '@/ui/useToasts'

/** `path` is what the GM picked. */
export const showSaved = (path: string, title = 'Exported.'): void =>
  useToasts().show({ title, action: { label: 'Show in folder', run: () => act('app.showInFolder', { path }) } })
