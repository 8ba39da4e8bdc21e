// How characters and ships stand, for the comparison that a correction shows.
import { uniq } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import type { RowChange } from '../../../store'
import { changedIds, type Reading } from '../../campaign/history'
import { type Actor, actorRows, cardOf } from '../../cast/actors'
import { pointsOf } from '../../cast/characters'
import { effectViews } from '../../cast/effects'
import { shipRows } from '../../cast/ships'
import { systemRows } from '../../world/atlas'

/** A reading that is of the character or ship, unless it says otherwise. */
type Figure = Omit<Reading, 'key' | 'of'> & { of?: string }

function figuresOf(ctx: ReadCtx, actor: Actor): Record<string, Figure | undefined> {
  const { hp, sr, standing, level } = cardOf(ctx, actor)
  const ship = shipRows.find(ctx, actor.id)
  const points = actor.kind === 'character' ? pointsOf(ctx, actor) : undefined
  const effects = effectViews(ctx, actor).map(({ label }) => label)
  return {
    exists: { value: 'in the campaign', otherwise: 'not in the campaign' },
    hp: hp === null ? undefined : { value: hp, unit: 'HP' },
    sr: sr === null ? undefined : { value: sr, unit: 'SR' },
    standing: { of: `${actor.name}’s condition`, value: standing },
    forcePoints: points && { value: points.force.total, unit: 'Force Points' },
    destiny: points && { value: points.destiny, unit: 'Destiny Points' },
    darkSide: points && { value: points.darkSide, unit: 'Dark Side points' },
    effects: { of: `${actor.name}’s effects:`, value: effects.sort().join(', ') || 'none' },
    level: { of: `${actor.name}’s level`, value: level },
    place: ship && { value: `at ${systemRows.find(ctx, ship.systemId)?.name ?? 'no system'}` },
  }
}

export function castReadings(ctx: ReadCtx, changes: readonly RowChange[]): Reading[] {
  const affected = changes.flatMap(([table, , before, after]) =>
    table === 'effects' ? Number((before ?? after)?.actor_id ?? 0) : [],
  )
  return uniq([...changedIds(changes, 'actors', 'characters', 'ships'), ...affected]).flatMap((id) => {
    const actor = actorRows.find(ctx, id)
    if (!actor) return []
    return Object.entries(figuresOf(ctx, actor)).flatMap(([figure, reading]) =>
      reading ? { key: `actor:${id}:${figure}`, of: actor.name, ...reading } : [],
    )
  })
}
