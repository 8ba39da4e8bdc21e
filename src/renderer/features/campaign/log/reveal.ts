import type { GmLine } from '@main/features/campaign/log'
import { act } from '@/api/command'
import { useToasts } from '@/ui/useToasts'

/** Shows a line to the players. A secret record that still hides it is revealed only on a second word from the GM. */
export async function reveal(line: GmLine): Promise<void> {
  if (line.secret) await act('log.setSecret', { id: line.id, secret: false })
  const [cause] = line.hiddenBy
  if (!cause) return useToasts().show({ title: 'The players can read that line.' })
  const run = () => act('secrets.set', { ref: cause.ref, secret: false })
  useToasts().show({
    title: `That line stays hidden while ${cause.name} is secret.`,
    tone: 'warn',
    action: { label: 'Reveal that too', run },
  })
}
