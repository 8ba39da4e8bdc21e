import type { PowerCard } from '@main/features/force/powers'
import { act } from '@/api/command'
import type { Picked } from '@/ui/choices'
import { showResult } from '@/ui/showResult'
import { openDialog } from '@/ui/useDialogs'
import UsePowerDialog from './UsePowerDialog.vue'

/** A power with nothing to choose is rolled at once. */
export async function playCard(actor: Picked, power: PowerCard): Promise<void> {
  const hasChoices =
    power.enhancing || power.unleashed || power.descriptors.includes('perception') || power.duration !== 'instant'
  if (hasChoices) openDialog(UsePowerDialog, { actor, catalogId: power.id })
  else showResult(power.name, await act('powers.use', { actorId: actor.id, catalogId: power.id }))
}
