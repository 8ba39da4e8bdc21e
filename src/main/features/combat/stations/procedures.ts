import { z } from 'zod'
import { command, input, type Named, query, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { atLeast } from '../../../rules/sizes'
import { JURY_RIG_DC, SENSORS, SHIELD_RESTORE, shieldsRestored } from '../../../rules/stations'
import { count } from '../../../rules/words'
import { actorRows, cardOf, needPrinted, shieldRating, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { postedAt, stationsOf } from '../../cast/crew'
import { bonus } from '../../cast/effects'
import { actionsOf, combatantRows, HEADINGS, moving, ownPlace, shift } from '../encounters'
import { entry, restrict } from '../../campaign/log'
import { suiteView } from '../../force/powers'
import { shipAt } from '../../cast/ships'
import { angled, speedOf, systemIn, systemsOf, uncontrolled } from '../shipSystems'
import { type Modifier, wearShields } from '../../cast/modifiers'
import { attempt, fitShip } from './act'
import { dcInput, engineerApi, isImpaired, isNoncritical } from './engineer'
import { lastMove } from './states'
import { blindnessLines, sensorsBonus } from './sensors'

const recharged = entry<{ ship: Named; points: number }, { sr: number }>('station.shields', {
  topic: 'fight',
  text: ({ ship, points }) => say`${ship}’s shields regain ${count(points, 'point')}.`,
  aside: ({ sr }) => say`SR ${sr}.`,
})

export const stationsApi = {
  ...engineerApi,

  'stations.get': query({ shipId: input.id }, (ctx, { shipId }) => {
    const ship = shipAt(ctx, shipId, 'shipId')
    const pilot = postedAt(ctx, ship, 'pilot')
    return {
      dcs: { sensors: SENSORS.dc, shields: SHIELD_RESTORE.dc, juryRig: JURY_RIG_DC },
      speed: speedOf(ctx, ship),
      sensorsBonus: sensorsBonus(ctx, ship),
      shieldsWorn: ship.srLost > 0,
      capital: atLeast(ship.size, 'Corvette'),
      driveDamaged: ship.drive === 'damaged',
      maneuvers: pilot ? suiteView(ctx, pilot).filter(({ kind }) => kind === 'maneuver') : [],
      systems: systemsOf(ctx, ship).map((system) => ({
        ...system,
        noncritical: isNoncritical(system),
        impaired: isImpaired(system),
      })),
      stations: stationsOf(ship).map((station) => {
        const operator = postedAt(ctx, ship, station)
        const actions = actionsOf(ctx, operator ?? ship, operator ? undefined : station)
        return { station, operator: operator ? cardOf(ctx, operator) : null, actions }
      }),
    }
  }),

  'stations.stunt': command(
    'Stunt',
    { shipId: input.id, dc: dcInput, stunt: input.line.default('') },
    (ctx, { shipId, dc, stunt }) => {
      const deed = say`pull off a stunt${stunt && `: ${stunt}`}`
      return {
        success: attempt(ctx, fitShip(ctx, shipId), {
          station: 'pilot',
          cost: 'free',
          deed,
          check: { rule: 'S1', skill: 'Pilot', dc },
        }).success,
      }
    },
  ),

  /** By default, its whole speed. `heading` changes the distance between the sides, where that is kept. */
  'stations.move': command(
    'Move',
    { shipId: input.id, squares: input.whole(0, 1000).optional(), heading: z.enum(HEADINGS).optional() },
    (ctx, given) => {
      const ship = fitShip(ctx, given.shipId)
      needPrinted(ctx, ship, 'speed')
      const speed = speedOf(ctx, ship) ?? 0
      const squares = given.squares ?? speed
      if (squares > speed || !speed) restrict(ctx, 'S1', ship.id, `${ship.name}’s speed is ${speed}.`)
      if (uncontrolled.has(ctx, ship)) restrict(ctx, 'K1', ship.id, `${ship.name} is out of control.`)
      ctx.announce(moving, ship)
      attempt(ctx, ship, { station: 'pilot', cost: 'move', deed: say`move ${count(squares, 'square')}` })
      if (given.heading) shift(ctx, ship, given.heading, squares)
      const place = ownPlace(ctx, ship.id)
      const movedThisRound = place?.combatant.movedInRound === place?.round
      const earlier = (movedThisRound && lastMove.first(ctx, ship)?.data.squares) || 0
      lastMove.end(ctx, ship)
      lastMove.begin(ctx, ship, { data: { squares: earlier + squares } })
      if (place) combatantRows.update(ctx, place.combatant.id, { movedInRound: place.round })
    },
  ),

  /** S2: for one weapon's attack, or else for the ship's Reflex. */
  'stations.sensors': command(
    'Sensors',
    { shipId: input.id, weapon: input.name.optional() },
    (ctx, { shipId, weapon }) => {
      const ship = fitShip(ctx, shipId, 'sensors')
      if (weapon) systemIn(ctx, ship, `weapon:${weapon}`, 'weapon')
      const check = { rule: 'S2', skill: 'Use Computer', dc: SENSORS.dc, extra: blindnessLines(ctx, ship) } as const
      const deed = weapon ? say`feed targets to the ${weapon}` : say`jam incoming fire`
      const { success, operator } = attempt(ctx, ship, { station: 'sensors', cost: 'move', deed, check })
      if (!success) return { success }
      const value = sensorsBonus(ctx, ship)
      const modifier: Modifier = weapon
        ? { to: 'attack', value, type: 'sensors', when: { weapon }, once: true }
        : { to: 'reflex', value, type: 'sensors' }
      bonus.begin(ctx, ship, { label: 'Sensors', rule: 'S2', modifier, lasts: { until: 'turnStart', of: operator.id } })
      return { success }
    },
  ),

  /** S3: with no attacker, the shields are evened out again. */
  'stations.angle': command(
    'Angle the shields',
    { shipId: input.id, towardId: input.id.nullable() },
    (ctx, { shipId, towardId }) => {
      const ship = fitShip(ctx, shipId, 'shields')
      if (towardId === shipId) throw new Refusal('Shields are angled toward an attacker.', 'towardId')
      const toward = towardId ? actorRows.get(ctx, towardId) : undefined
      attempt(ctx, ship, {
        station: 'shields',
        cost: 'move',
        deed: toward ? say`angle the shields toward ${who(toward)}` : say`even out the shields`,
      })
      angled.end(ctx, ship)
      if (toward) angled.begin(ctx, ship, { aboutId: toward.id })
    },
  ),

  'stations.restoreShields': command('Restore shields', { shipId: input.id }, (ctx, { shipId }) => {
    const ship = fitShip(ctx, shipId, 'shields')
    if (!ship.srLost) throw new Refusal(`${ship.name}’s shields are at their maximum.`)
    const check = { rule: 'S3', skill: 'Use Computer', dc: SHIELD_RESTORE.dc } as const
    const { total } = attempt(ctx, ship, { station: 'shields', cost: 'move', deed: say`recharge the shields`, check })
    const restored = wearShields(ctx, ship, -shieldsRestored(total, settingsOf(ctx).shieldsScale))
    const points = ship.srLost - restored.srLost
    const sr = shieldRating(ctx, restored)
    if (points > 0) recharged(ctx, { ship: who(ship), points }, { sr })
    return { sr }
  }),
}
