import { act } from '@/api/command'
import { ask } from '@/api/send'
import ExportDialog from '@/features/sharing/exports/ExportDialog.vue'
import { restoreFocus } from '@/ui/focus'
import { openDialog } from '@/ui/useDialogs'
import { useToasts } from '@/ui/useToasts'

export async function startOrEndSession(): Promise<void> {
  const running = (await ask('sessions.current', {}))?.running
  if (!running) return act('sessions.start', {}).then(restoreFocus)
  if (!(await act('sessions.end', {}))) return
  const run = () => openDialog(ExportDialog, { sessionId: running.id })
  useToasts().show({ title: `${running.name} has ended.`, action: { label: 'Export its log', run }, sticky: true })
}
