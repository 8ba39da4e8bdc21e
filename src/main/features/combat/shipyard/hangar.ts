import { sumBy } from 'es-toolkit'
import type { Ctx, ReadCtx } from '../../../core'
import { baysTaken } from '../../../rules/capitalShips'
import { count } from '../../../rules/words'
import { aboard } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { restrict } from '../../campaign/log'
import type { Ship } from '../../cast/ships'

/** V2. Null where nothing limits what the ship carries. */
export function hangarOf(ctx: ReadCtx, ship: Ship) {
  const bays = ship.hangarBays
  if (bays === null || !settingsOf(ctx).corvettes) return null
  const craft = aboard(ctx, ship).filter(({ kind }) => kind === 'ship')
  // An oversized craft, let in by the GM, still fills a bay.
  const taken = sumBy(craft, ({ size }) => baysTaken(size) ?? 1)
  const free = Math.max(0, bays - taken)
  return { bays, taken, free, roomFor: { starfighters: free * 2, transports: Math.floor(free) } }
}

export function checkHangar(ctx: Ctx, { craft, carrier }: { craft: Ship; carrier: Ship }): void {
  const hangar = hangarOf(ctx, carrier)
  const needed = baysTaken(craft.size)
  if (!hangar) return
  const cannot = (why: string) => restrict(ctx, 'V2', craft.id, why)
  if (needed === null) cannot(`${craft.name} is too large for a hangar bay.`)
  else if (!hangar.bays) cannot(`${carrier.name} has no hangar bay.`)
  else if (needed > hangar.free)
    cannot(`${carrier.name} has no room for ${craft.name} in its ${count(hangar.bays, 'hangar bay')}.`)
}
