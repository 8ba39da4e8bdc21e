import type { PowerCard } from '@main/features/force/powers'
import { act } from '@/api/command'
import type { Picked } from '@/ui/choices'
import { showResult } from '@/ui/showResult'
import { openDialog } from '@/ui/useDialogs'
import UsePowerDialog from './UsePowerDialog.vue'

/** A maneuver with nothing to choose is rolled at once. */
export async function playCard(actor: Picked, power: PowerCard): Promise<void> {
  const { lines, options } = power.wording
  const hasChoices =
    power.kind === 'power' ||
    power.duration !== 'instant' ||
    lines.length > 0 ||
    Object.values(options).some(Boolean) ||
    power.enhancing
  if (hasChoices) openDialog(UsePowerDialog, { actor, catalogId: power.id })
  else showResult(power.name, await act('powers.use', { actorId: actor.id, catalogId: power.id }))
}
