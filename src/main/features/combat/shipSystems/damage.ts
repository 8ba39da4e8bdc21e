// U4 to U10: what a hit on a system does, and what its loss does.
import { confirm, type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { BLINDED, SR_LOST_PER_GENERATOR_HIT } from '../../../rules/capitalShips'
import { type Blow, HELPLESS, wound } from '../../../rules/harm'
import type { RuleId } from '../../../rules/ruleIds'
import { count, listOf } from '../../../rules/words'
import { aboard, type Actor, actorRows, who } from '../../cast/actors'
import { characterRows } from '../../cast/characters'
import { postedAt } from '../../cast/crew'
import { roll } from '../../campaign/dice'
import { inFight, state } from '../../cast/effects'
import { debilitate, slay, type Source, strike } from '../../cast/harm'
import { entry } from '../../campaign/log'
import { inside } from '../../cast/ships'
import { getClear } from '../wrecks'
import { endBoostsFrom, failRig } from './power'
import { nameIn, type ShipSystem, updateSystem } from './state'
import { wearShields } from '../../cast/modifiers'
import { blindedSensors, stalled, uncontrolled, underShields } from './states'

const struck = entry<{ ship: Named; system: string; damage: number }, { left: number; maxHp: number }>('system.hit', {
  topic: 'fight',
  text: ({ ship, system, damage }) => say`${ship} takes ${damage} damage to its ${system}.`,
  aside: ({ left, maxHp }) => say`${left}/${maxHp} HP.`,
})

const lost = entry<{ ship: Named; system: string; result: string }>('system.destroyed', {
  topic: 'fight',
  text: ({ ship, system, result }) => say`${ship} loses its ${system}: ${result}.`,
})

const exploded = entry<{ ship: Named }>('system.exploded', {
  topic: 'fight',
  text: ({ ship }) => say`${ship}’s reactor explodes.`,
})

export function onTheBridge(ctx: ReadCtx, ship: Actor, bridge: ShipSystem): Actor[] {
  const flying = (['pilot', 'sensors', 'shields'] as const).map((station) => postedAt(ctx, ship, station)?.id)
  return aboard(ctx, ship).filter(
    ({ id, slain, kind }) => kind === 'character' && !slain && (bridge.crewIds ?? flying).includes(id),
  )
}

const isHero = (ctx: ReadCtx, { id }: Actor) => characterRows.get(ctx, id).heroic

const rounds = (ctx: Ctx, ship: Actor, rule: RuleId, title: string, notation: string) =>
  Math.max(1, roll(ctx, { key: `${rule}:rounds:${ship.id}`, rule, title, notation }).total)

function loseBridge(ctx: Ctx, ship: Actor, bridge: ShipSystem, attacker?: Actor): void {
  const adrift = rounds(ctx, ship, 'U5', 'Rounds out of control', '1d6-1')
  lost(ctx, {
    ship: who(ship),
    system: 'bridge',
    result: `its crew die, and it is out of control for ${count(adrift, 'round')}`,
  })
  const lasts = inFight(ctx, ship.id) ? ({ until: 'turnEnd', turns: adrift } as const) : { rounds: adrift }
  uncontrolled.begin(ctx, ship, { rule: 'U5', lasts })
  const crew = onTheBridge(ctx, ship, bridge)
  slay(
    ctx,
    crew.filter((one) => !isHero(ctx, one)),
    attacker,
  )
  for (const hero of crew.filter((one) => isHero(ctx, one))) {
    const title = `Does ${hero.name} reach a survival closet, a suit or an escape pod?`
    const safe = confirm(ctx, {
      key: `U5:safe:${hero.id}`,
      rule: 'U5',
      title,
      yes: 'Yes',
      no: 'No: exposed to vacuum',
      assume: true,
    })
    if (!safe) debilitate(ctx, [actorRows.get(ctx, hero.id)], { steps: 1, cause: 'vacuum', persistent: true })
  }
}

function loseSystem(ctx: Ctx, ship: Actor, system: ShipSystem, attacker?: Actor): void {
  const tell = (result: string) => lost(ctx, { ship: who(ship), system: nameIn(system), result })
  endBoostsFrom(ctx, ship, system.key)
  if (system.kind === 'bridge') loseBridge(ctx, ship, system, attacker)
  else if (system.kind === 'engines') {
    tell('its speed is 0 for a round, and then 1')
    // A round's effect has to cover the ship's next turn.
    stalled.begin(ctx, ship, { data: { cause: 'engines' }, rule: 'U6', lasts: { until: 'turnEnd' } })
  } else if (system.kind === 'sensors') {
    tell(`it is blind for a round, and its Intelligence counts as ${BLINDED.intelligence}`)
    blindedSensors.begin(ctx, ship)
  } else if (system.kind === 'reactor') {
    const fuse = rounds(ctx, ship, 'U7', 'Rounds until the reactor explodes', '1d6+1')
    tell('it is disabled, and about to explode')
    debilitate(ctx, [actorRows.get(ctx, ship.id)], { steps: HELPLESS, cause: 'a ruined reactor', persistent: true })
    reactorCountdown.begin(ctx, ship, { lasts: { rounds: fuse } })
  } else tell(system.kind === 'shields' ? 'it has no shields until a dock replaces them' : 'the weapon is disabled')
}

/** The ship's DR counts once. The system takes what is left, and the hull half as much unless it is spared. */
export function hitSystem(
  ctx: Ctx,
  ship: Actor,
  system: ShipSystem & { maxHp: number },
  { amount, type, ignoresArmor }: Blow,
  sparing: boolean,
  source: Source,
) {
  const machine = { hp: Infinity, step: 0, threshold: Infinity, sr: 0, dr: ship.dr ?? 0, machine: true }
  const { through, hpLost: damage } = wound(machine, { amount, type, ignoresArmor })
  const hpLost = Math.min(system.maxHp, system.hpLost + damage)
  updateSystem(ctx, system, { hpLost })
  struck(ctx, { ship: who(ship), system: nameIn(system), damage }, { left: system.maxHp - hpLost, maxHp: system.maxHp })
  if (system.kind === 'shields') wearShields(ctx, ship, SR_LOST_PER_GENERATOR_HIT)
  if (!damage) return
  failRig(ctx, ship, system)
  const half = { amount: Math.floor(through / 2), type }
  const heroes = system.kind === 'bridge' ? onTheBridge(ctx, ship, system).filter((one) => isHero(ctx, one)) : []
  const hull = sparing ? [] : [{ target: ship, blow: { ...half, ignoresShields: true, ignoresArmor: true } }]
  strike(ctx, [...hull, ...heroes.map((target) => ({ target, blow: half }))], source)
  const afloat = !actorRows.get(ctx, ship.id).slain
  if (afloat && hpLost === system.maxHp && !system.destroyed) loseSystem(ctx, ship, system, source.attacker)
}

/** U7: all that is aboard, and the craft that flew in under its shields, with their crews. */
export function withinBlast(ctx: ReadCtx, ship: Actor): Actor[] {
  const craft = underShields
    .about(ctx, ship)
    .map(({ actorId }) => actorRows.get(ctx, actorId))
    .filter(({ slain, aboardId }) => !slain && !aboardId)
  return [...craft, ...[ship, ...craft].flatMap((one) => inside(ctx, one))]
}

export const reactorCountdown = state('reactor', {
  name: 'Reactor countdown',
  text: 'When it runs out, the ship explodes.',
  rule: 'U7',
  onExpiry: explodeReactor,
})

function explodeReactor(ctx: Ctx, ship: Actor): void {
  if (ship.slain) return
  exploded(ctx, { ship: who(ship) })
  const caught = withinBlast(ctx, ship)
  const question = {
    key: `U7:aboard:${ship.id}`,
    rule: 'U7',
    title: `Did ${listOf(caught.map(({ name }) => name))} get clear in time?`,
  } as const
  const clear =
    !caught.length ||
    confirm(ctx, { ...question, yes: 'Yes, at the last moment', no: 'No, they are lost with it', assume: true })
  slay(ctx, clear ? [ship] : [ship, ...caught], undefined, getClear)
}
