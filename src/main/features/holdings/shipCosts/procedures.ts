import { z } from 'zod'
import { command, type Ctx, input, query } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { settingsOf } from '../../campaign/settings'
import { needAlive, theParty, who } from '../../cast/actors'
import { isInHyperspace, type Ship, shipAt } from '../../cast/ships'
import { priceOf } from '../prices'
import { BERTHS } from './tables'
import {
  buyFuel,
  fuelUnitPrice,
  jumpsToMaintenance,
  restock,
  service,
  storesLeft,
  storesPrice,
  updateUpkeep,
  upkeepOf,
} from './upkeep'

/** Without a price, the usual one is paid. */
const inPort = { shipId: input.id, price: input.whole(0, 1e12).optional() }

function shipInPort(ctx: Ctx, shipId: number): Ship {
  const ship = shipAt(ctx, shipId, 'shipId')
  needAlive(ship)
  if (isInHyperspace(ctx, ship)) throw new Refusal(`${ship.name} is in hyperspace.`, 'shipId')
  return ship
}

export const shipCostsApi = {
  /** The party's ships. Each part is null while its cost is switched off. */
  'shipCosts.list': query({}, (ctx) => {
    const { dockingFees, fuelCosts, consumables, maintenance } = settingsOf(ctx)
    if (!(dockingFees || fuelCosts || consumables || maintenance)) return []
    return theParty(ctx, 'ship').map((ship) => {
      const upkeep = upkeepOf(ctx, ship)
      const { berth, storesDays, daysUsed, jumps } = upkeep
      const stores = { left: storesLeft(upkeep), days: storesDays, price: storesPrice(ctx, ship, daysUsed) }
      const servicing = { jumps, due: jumpsToMaintenance(ctx, upkeep) <= 0, price: priceOf(ctx, 'maintenance') }
      return {
        id: ship.id,
        ship: who(ship),
        berth: dockingFees ? berth : null,
        fuelPrice: fuelCosts ? fuelUnitPrice(ctx, ship) : null,
        stores: consumables ? stores : null,
        maintenance: maintenance ? servicing : null,
      }
    })
  }),

  'shipCosts.edit': command(
    'Edit a ship’s upkeep',
    {
      shipId: input.id,
      berth: z.enum(BERTHS).optional(),
      storesDays: input.whole(1, 100_000).optional(),
      storesLeft: input.whole(0, 100_000).optional(),
      jumps: input.whole(0, 100_000).optional(),
    },
    (ctx, { shipId, storesLeft: left, ...changes }) => {
      const ship = shipAt(ctx, shipId, 'shipId')
      const before = upkeepOf(ctx, ship)
      const days = changes.storesDays ?? before.storesDays
      if (left !== undefined && left > days) throw new Refusal(`Its stores last at most ${days} days.`, 'storesLeft')
      ctx.step.about = ship.name
      updateUpkeep(ctx, ship, {
        ...changes,
        daysUsed: left === undefined ? Math.min(before.daysUsed, days) : days - left,
      })
    },
  ),

  'shipCosts.restock': command('Restock', inPort, (ctx, { shipId, price }) => {
    const ship = shipInPort(ctx, shipId)
    if (!upkeepOf(ctx, ship).daysUsed) throw new Refusal(`${ship.name}’s stores are full.`, 'shipId')
    restock(ctx, ship, price)
  }),

  'shipCosts.service': command('Maintenance', inPort, (ctx, { shipId, price }) =>
    service(ctx, shipInPort(ctx, shipId), price),
  ),

  /** E4: for hours of combat or of flight in atmosphere, which Starlane does not count. */
  'shipCosts.buyFuel': command(
    'Buy fuel',
    { shipId: input.id, units: input.whole(1, 10_000).default(1) },
    (ctx, { shipId, units }) => buyFuel(ctx, shipAt(ctx, shipId, 'shipId'), units),
  ),
}
