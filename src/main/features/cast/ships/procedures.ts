import { z } from 'zod'
import { command, type Ctx, input, type Named, say, telling } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import {
  actorRows,
  addActor,
  editActor,
  offerToRevealRecruit,
  joined,
  statBlockIn,
  statBlockInput,
  who,
} from '../actors'
import { systemAt } from '../../world/atlas'
import { entry, restrict } from '../../campaign/log'
import { checkLimits } from './limits'
import { board, disembark, moveShip, needStill, placeShip, type Ship, shipAt, shipRows } from './ship'
import { DRIVE_STATES, MODIFICATIONS } from './tables'

const RATING_RANGE = 'A hyperdrive rating is above 0 and at most 100, such as 0.5, 1 or 2.'

export const ratingInput = z.number(RATING_RANGE).min(0.01, RATING_RANGE).max(100, RATING_RANGE)

const fittings = z.object({
  hyperdrive: ratingInput.nullable(),
  backup: ratingInput.nullable(),
  navicomputer: z.boolean(),
  astromech: z.boolean(),
  armor: input.whole(0, 100).nullable(),
  shieldsTuned: z.boolean(),
  trenches: z.boolean(),
  civilian: z.boolean(),
  hangarBays: input.whole(0, 10_000).nullable(),
  complement: input.whole(0, 100_000_000).nullable(),
  modifications: input.several(z.enum(MODIFICATIONS)).overwrite((all) => [...new Set(all)]),
})

export const shipInput = { ...statBlockInput, ...fittings.partial().shape }

type ShipDraft = z.output<z.ZodObject<typeof shipInput>>

export const fittingsIn = (given: ShipDraft) => fittings.partial().parse(given)

export function addShip(ctx: Ctx, given: ShipDraft & { name: string; secret?: boolean }): Ship {
  const { name, size = 'Colossal', party = false, secret } = given
  const { id } = addActor(ctx, { ...statBlockIn(given), name, size, party, kind: 'ship', nature: 'vehicle' }, secret)
  shipRows.add(ctx, { id, ...fittingsIn(given) })
  return shipAt(ctx, id)
}

const DRIVE_NEWS = {
  working: 'hyperdrive is repaired',
  damaged: 'hyperdrive is damaged',
  rigged: 'hyperdrive is jury-rigged, and will hold for one jump',
  backup: 'backup hyperdrive is engaged',
  main: 'backup hyperdrive is disengaged',
  backupDamaged: 'backup hyperdrive is damaged',
}

const driveChanged = entry<{ ship: Named; news: keyof typeof DRIVE_NEWS }>('ship.drive', {
  topic: 'travel',
  text: ({ ship, news }) => say`${ship}’s ${DRIVE_NEWS[news]}.`,
})

export function setDrive(ctx: Ctx, ship: Ship, drive: Ship['drive']): void {
  if (drive === 'working') shipRows.update(ctx, ship.id, { backupDamaged: false })
  if (ship.drive === drive) return
  // Nobody stays on the backup once the main drive works.
  shipRows.update(ctx, ship.id, { drive, onBackup: drive === 'damaged' && ship.onBackup })
  driveChanged(ctx, { ship: who(ship), news: drive })
}

/** A8: whichever drive was running is the one that breaks. */
export function damageRunningDrive(ctx: Ctx, ship: Ship): void {
  if (!ship.onBackup) return setDrive(ctx, ship, 'damaged')
  shipRows.update(ctx, ship.id, { onBackup: false, backupDamaged: true })
  driveChanged(ctx, { ship: who(ship), news: 'backupDamaged' })
}

export function engageBackup(ctx: Ctx, ship: Ship, onBackup: boolean): void {
  if (onBackup && ship.backup === null) throw new Refusal(`${ship.name} has no backup hyperdrive.`)
  if (onBackup && ship.backupDamaged) restrict(ctx, 'A8', `backup:${ship.id}`, `${ship.name}’s backup is damaged too.`)
  shipRows.update(ctx, ship.id, { onBackup, backupDamaged: ship.backupDamaged && !onBackup })
  driveChanged(ctx, { ship: who(ship), news: onBackup ? 'backup' : 'main' })
}

export const shipsApi = {
  'ships.create': command(
    'New ship',
    {
      ...shipInput,
      name: input.name,
      party: z.boolean().default(true),
      secret: z.boolean().optional(),
      systemId: input.id.nullish(),
    },
    (ctx, { systemId, ...given }) => {
      const ship = addShip(ctx, given)
      checkLimits(ctx, ship)
      if (systemId) moveShip(ctx, ship.id, { systemId: systemAt(ctx, systemId, 'systemId').id })
      joined(ctx, { who: who(ship) })
      return { id: ship.id }
    },
  ),

  'ships.edit': command('Edit', { id: input.id, ...shipInput }, (ctx, { id, ...changes }) => {
    const before = shipAt(ctx, id, 'id')
    offerToRevealRecruit(ctx, before, changes)
    editActor(ctx, before, changes)
    shipRows.update(ctx, id, { ...fittingsIn(changes), onBackup: changes.backup === null ? false : undefined })
    checkLimits(ctx, shipAt(ctx, id), before)
  }),

  'ships.place': command('Place', { id: input.id, systemId: input.id }, (ctx, { id, systemId }) => {
    const ship = shipAt(ctx, id, 'id')
    needStill(ctx, ship, 'systemId')
    // Where the GM puts somebody else's ship is prep, like its trips.
    telling(ctx, { secret: !ship.party }, () => placeShip(ctx, ship, systemAt(ctx, systemId, 'systemId')))
  }),

  'ships.board': command('Go aboard', { shipId: input.id, ids: input.ids }, (ctx, { shipId, ids }) => {
    const ship = shipAt(ctx, shipId, 'shipId')
    for (const actor of ids.map((id) => actorRows.get(ctx, id))) {
      telling(ctx, { secret: !ship.party && !actor.party }, () => board(ctx, actor, ship))
    }
  }),

  'ships.disembark': command('Leave a ship', { id: input.id }, (ctx, { id }) => {
    const actor = actorRows.get(ctx, id)
    telling(ctx, { secret: !actor.party && !actorRows.find(ctx, actor.aboardId)?.party }, () => disembark(ctx, actor))
  }),

  'ships.setDrive': command('Hyperdrive', { id: input.id, drive: z.enum(DRIVE_STATES) }, (ctx, { id, drive }) => {
    const ship = shipAt(ctx, id, 'id')
    telling(ctx, { secret: !ship.party }, () => setDrive(ctx, ship, drive))
  }),

  'ships.engageBackup': command('Backup hyperdrive', { id: input.id, engaged: z.boolean() }, (ctx, { id, engaged }) => {
    const ship = shipAt(ctx, id, 'id')
    telling(ctx, { secret: !ship.party }, () => engageBackup(ctx, ship, engaged))
  }),
}
