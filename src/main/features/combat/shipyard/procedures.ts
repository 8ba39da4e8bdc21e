import { input, query } from '../../../core'
import { isPointDefense } from '../../../rules/attacks'
import { COST_MODIFIERS, isKnownCorvette } from '../../../rules/capitalShips'
import { atLeast, type Size, SIZES } from '../../../rules/sizes'
import { settingsOf } from '../../campaign/settings'
import { corvetteFaults, MODIFICATIONS, shipAt } from '../../cast/ships'
import { hangarOf } from './hangar'
import { presetsApi } from './presets'

const costModifierOf = (size: Size): number => (COST_MODIFIERS as Partial<Record<Size, number>>)[size] ?? 1

export const shipyardApi = {
  ...presetsApi,

  /** What follows from a ship's size and fittings. */
  'shipyard.build': query({ id: input.id }, (ctx, { id }) => {
    const ship = shipAt(ctx, id, 'id')
    const { corvettes } = settingsOf(ctx)
    const isCorvette = corvettes && ship.size === 'Corvette'
    return {
      corvettes,
      isCorvette,
      sizeModifier: SIZES[ship.size].modifier,
      costModifier: costModifierOf(ship.size),
      canBeSkimmed: atLeast(ship.size, 'Frigate'),
      faults: corvetteFaults(ctx, ship),
      offersReclass: corvettes && !isCorvette && [ship.description, ship.name].some(isKnownCorvette),
      hangar: hangarOf(ctx, ship),
      modifications: MODIFICATIONS.map((name) => ({ name, barred: isCorvette && name === 'Combat thrusters' })),
      freePointDefense: ship.attacks
        .filter((attack) => isPointDefense(ship, { ...attack, pointDefense: false }, corvettes))
        .map(({ name }) => name),
    }
  }),

  /** V1: what a modification with a listed base cost comes to on this ship. */
  'shipyard.price': query({ id: input.id, baseCost: input.whole(0, 1e9) }, (ctx, { id, baseCost }) => ({
    credits: baseCost * costModifierOf(shipAt(ctx, id, 'id').size),
  })),
}
