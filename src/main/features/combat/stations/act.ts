import { type Ctx, type Named, say, type Sentence } from '../../../core'
import type { RuleId } from '../../../rules/ruleIds'
import { type Actor, needAlive, restrictIfHelpless, who } from '../../cast/actors'
import { type Station, stationActs, stationCheck } from '../../cast/crew'
import { entry, restrict } from '../../campaign/log'
import { type Ship, shipAt } from '../../cast/ships'
import { type SystemKey, systemIn } from '../shipSystems'
import type { ActionCost, Check } from '../../cast/checks'

const acted = entry<{ ship: Named; by?: Named; station: string; deed: Sentence; success: boolean }>('station.acted', {
  topic: 'fight',
  text: ({ ship, by, station, deed, success }) =>
    say`${by ? say`${by}, aboard ${ship},` : say`${ship}’s ${station}`} ${success ? 'manages' : 'fails'} to ${deed}.`,
})

const TITLES: Record<string, string> = { sensors: 'sensor operator', shields: 'shield operator' }

export function fitShip(ctx: Ctx, shipId: number, needs?: SystemKey): Ship {
  const ship = needAlive(shipAt(ctx, shipId, 'shipId'), 'shipId')
  const system = needs && systemIn(ctx, ship, needs)
  if (system && system.level === 'disabled')
    restrict(ctx, 'S4', ship.id, `${ship.name}’s ${system.name.toLowerCase()} are disabled.`)
  return ship
}

export interface Deed {
  station: Station
  cost: ActionCost
  /** What is attempted, to follow “manages to”. */
  deed: Sentence
  check?: Pick<Check, 'rule' | 'skill' | 'dc' | 'extra'> & { rule: RuleId }
}

/** Spends the station's action, rolls its check if it has one, and logs how it went. */
export function attempt(
  ctx: Ctx,
  ship: Ship,
  { station, cost, deed, check }: Deed,
): { success: boolean; total: number; operator: Actor } {
  const operator = stationActs(ctx, ship, station, cost)
  const named = operator.id !== ship.id
  if (named) restrictIfHelpless(ctx, operator)
  const { success = true, total = 0 } = check
    ? stationCheck(ctx, ship, station, { ...check, key: `${check.rule}:${ship.id}` })
    : {}
  acted(ctx, {
    ship: who(ship),
    by: named ? who(operator) : undefined,
    station: TITLES[station] ?? station,
    deed,
    success,
  })
  return { success, total, operator }
}
