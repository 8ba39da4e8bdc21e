import { act } from '@/api/command'
import { useApp } from '@/api/useApp'
import { openDialog } from '@/ui/useDialogs'
import OpenArchiveDialog from './OpenArchiveDialog.vue'

export async function openArchive(): Promise<void> {
  const path = (await act('archive.pick', {}))?.value
  if (path) openDialog(OpenArchiveDialog, { path, opened: useApp().load })
}
