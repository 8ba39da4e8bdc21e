import type { Ctx } from '../../../core'
import { gridOf } from '../../../rules/galaxy'
import { folded } from '../../../rules/words'
import { renamed } from '../../campaign/records'
import { needFreeName, spotFor, type System, type SystemDraft, systemRows } from './systems'

export function editSystem(
  ctx: Ctx,
  system: System,
  { grid, ...changes }: Partial<SystemDraft & { hidden: boolean }>,
): void {
  const { id } = system
  if (changes.name) needFreeName(ctx, changes.name, id)
  const spot = grid ? spotFor(ctx, system.name, system.region, grid) : undefined
  const moved = spot && gridOf(spot) !== gridOf(system) ? spot : undefined
  const pinned = changes.x !== undefined || changes.y !== undefined
  // An import replaces all of a guessed system, which must not undo what the GM has said of it.
  const vouched = system.placing === 'guessed' && (changes.region ?? changes.sector) !== undefined
  const placing = moved ? 'rough' : pinned ? 'exact' : vouched ? 'rough' : undefined
  ctx.step.about = changes.name ?? system.name
  ctx.step.edits = `system:${id}:${grid ? 'grid' : Object.keys(changes).join()}`
  systemRows.update(ctx, id, { ...changes, ...moved, placing, sortName: changes.name && folded(changes.name) })
  if (changes.name) ctx.announce(renamed, { ref: `system:${id}`, from: system.name, to: changes.name })
}
