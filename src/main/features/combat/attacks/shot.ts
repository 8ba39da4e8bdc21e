// An attack before any die is rolled: who makes it, with what, how and from how far.
import type { Ctx, ReadCtx } from '../../../core'
import { MANEUVER_NUMBERS } from '../../../rules/attackRolls'
import { type Attack, type AttackArea, isPointDefense } from '../../../rules/attacks'
import { bandAt, type RangeBand } from '../../../rules/ranges'
import { Refusal } from '../../../rules/refusal'
import { atLeast } from '../../../rules/sizes'
import { areaOf, rangeClassOf, stunDamageOf } from '../../../rules/weapons'
import { restrict } from '../../campaign/log'
import { settingsOf } from '../../campaign/settings'
import type { Actor } from '../../cast/actors'
import { operatorOf, type Station } from '../../cast/crew'
import type { Chosen } from '../../cast/traits'
import { distanceBetween } from '../encounters'
import { trenchRun } from '../skimming'
import { isEnergy } from './energy'
import type { Terms } from './input'
import { type Armed, chooseOptions, isMelee } from './options'

export interface Shot extends Armed {
  terms: Terms
  station?: Station
  /** One gun alone, at a craft in a trench (U3). */
  lone: boolean
  helpers: number
  options: Chosen[]
  area: AttackArea | null
  energy: boolean
  /** Each is unknown unless the GM gives it, or the fight keeps a distance. */
  range?: RangeBand
  squares?: number
}

export const BARE_HANDS: Attack = {
  name: 'Unarmed',
  kind: 'natural',
  bonus: null,
  damage: '1d4',
  type: 'normal',
  saber: false,
  twoHanded: false,
  guns: 1,
  pointDefense: false,
}

function weaponOf(attacker: Actor, { weapon: name, oneOff, maneuver }: Terms): Attack {
  if (maneuver === 'grab' || maneuver === 'grapple')
    return attacker.attacks.find(({ kind }) => kind === 'natural') ?? BARE_HANDS
  const weapon = oneOff ? { ...oneOff, name } : attacker.attacks.find((each) => each.name === name)
  if (!weapon) throw new Refusal(`${attacker.name} has no weapon of that name.`, 'weapon')
  return weapon
}

export const hasOption = ({ options }: Pick<Shot, 'options'>, key: string): boolean =>
  options.some(({ option }) => option.key === key)

/** O1 and O2, as far as the first target. */
function reachOf(ctx: Ctx, armed: Armed, terms: Terms, target?: Actor): Pick<Shot, 'range' | 'squares'> {
  const { attacker, weapon } = armed
  const rangeClass = !isMelee(armed) && rangeClassOf(weapon, attacker.kind === 'ship')
  if (!rangeClass) return {}
  if (terms.range) return { range: terms.range, squares: terms.squares ?? undefined }
  const kept = target && distanceBetween(ctx, attacker, target)
  const squares = terms.squares ?? kept?.squares
  if (squares === undefined) return {}
  const range = bandAt(rangeClass, squares, kept?.scale ?? (attacker.kind === 'ship' ? 'starship' : 'character'))
  if (!range) restrict(ctx, 'O1', attacker.id, `${weapon.name} does not reach ${squares} squares.`)
  return { range: range ?? 'long', squares }
}

/** G12 and O12: within 6 squares. With no distance known, point-blank range stands in for that. */
export const isClose = ({ squares, range = 'pointBlank' }: Pick<Shot, 'squares' | 'range'>): boolean =>
  squares === undefined ? range === 'pointBlank' : squares <= MANEUVER_NUMBERS.closeSquares

export function shotOf(ctx: Ctx, attacker: Actor, terms: Terms, targets: Actor[]): Shot {
  const listed = weaponOf(attacker, terms)
  const ownStation = terms.byPilot || terms.oneOff ? 'pilot' : (`weapon:${listed.name}` as const)
  const station = attacker.kind === 'ship' ? ownStation : undefined
  const shooter = station ? operatorOf(ctx, attacker, station) : attacker
  const armed = { attacker, shooter, weapon: listed }
  const options = chooseOptions(ctx, armed, terms, targets[0])
  const stunDamage = hasOption({ options }, 'stun') && stunDamageOf(listed)
  const weapon: Attack = stunDamage ? { ...listed, type: 'stun', damage: stunDamage } : listed
  const lone = isCapital(attacker) && targets.some((target) => trenchRun.has(ctx, target))
  const area = hasOption({ options }, 'autofire') ? ({ shape: 'autofire', squares: 2 } as const) : areaOf(weapon)
  return {
    ...armed,
    ...reachOf(ctx, armed, terms, targets[0]),
    weapon,
    terms,
    station,
    options,
    lone,
    helpers: station && !lone ? weapon.guns - 1 : 0,
    area: terms.maneuver ? null : area,
    energy: isEnergy(weapon),
  }
}

export const isCapital = (actor: Actor): boolean => actor.kind === 'ship' && atLeast(actor.size, 'Corvette')

export const firesPointDefense = (ctx: ReadCtx, { attacker, weapon }: Shot): boolean =>
  isPointDefense(attacker, weapon, settingsOf(ctx).corvettes)
