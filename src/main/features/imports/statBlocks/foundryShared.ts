// What Foundry's characters and vehicles have in common.
import { type Size, SIZE_NAMES, SIZES } from '../../../rules/sizes'
import { ABILITIES, type Ability, ABILITY_KEYS } from '../../../rules/skills'
import { attackFrom, type AttackRead } from './attacks'
import { FIELD_NAMES } from './checks'
import { filledAt, numberAt, recordAt, textAt } from './json'
import type { Doubt, Draft } from './reading'

export type ActorRead = Omit<Draft, 'name' | 'text'>

export const itemsOf = (items: unknown[], ...types: string[]): unknown[] =>
  items.filter((item) => types.includes(textAt(item, 'type').toLowerCase().replace(/[-_ ]/g, '')))

function itemName(item: unknown): string {
  const choice = textAt(item, 'payloads.payload', 'payload', 'system.payload')
  return choice ? `${textAt(item, 'name')} (${choice})` : textAt(item, 'name')
}

export const namesOf = (items: unknown[], ...types: string[]): string[] => itemsOf(items, ...types).map(itemName)

export type Scores = Partial<Record<Ability, number | null>>

/** A new actor has 10 in everything, which says nothing about it. */
export function scoresOf(system: unknown): Scores {
  const all = recordAt(system, 'baseStats.abilities', 'attributes', 'abilities')
  const scores = ABILITY_KEYS.flatMap<readonly [Ability, number | null]>((key) => {
    const long = ABILITIES[key].toLowerCase()
    if (textAt(all, `${key}.manual`) === '-' || all[long] === 0) return [[key, null] as const]
    const base = filledAt(all, `${key}.base`)
    const built = base && base + (numberAt(all, `${key}.racial`) ?? 0) + (numberAt(all, `${key}.enhancement`) ?? 0)
    const score = filledAt(all, `${key}.manual`, `${key}.total`, long, key) ?? built ?? filledAt(all, `${key}.value`)
    return score ? [[key, score] as const] : []
  })
  return scores.every(([, score]) => score === 10) ? {} : Object.fromEntries(scores)
}

function defenseOf(system: unknown, long: string, short: string): number | undefined {
  const holders = ['defenses', 'defense', 'derived.defenses'].flatMap((all) => [`${all}.${long}`, `${all}.${short}`])
  const paths = holders.flatMap((holder) => [`${holder}.expected`, `${holder}.total`, `${holder}.value`, holder])
  return filledAt(system, `${long}Defense`, ...paths)
}

type Defenses = Partial<Record<'reflex' | 'fortitude' | 'will', number>>

export function defensesOf(system: unknown): Defenses {
  const read = {
    reflex: defenseOf(system, 'reflex', 'ref'),
    fortitude: defenseOf(system, 'fortitude', 'fort'),
    will: defenseOf(system, 'will', 'will'),
  }
  return Object.values(read).every((value) => value === undefined || value === 10) ? {} : read
}

/** A new actor has 10 for flat-footed and 0 for the others, which says nothing about it. */
export function extrasOf(system: unknown) {
  const flatFooted = filledAt(system, 'flatFooted', 'defenses.flatFooted', 'derived.defenses.flatFooted.total')
  return {
    flatFooted: flatFooted === 10 && defensesOf(system).reflex === undefined ? undefined : flatFooted,
    grapple: numberAt(system, 'grapple') || undefined,
    challengeLevel: filledAt(system, 'cl', 'cl.value', 'challengeLevel'),
  }
}

export const notStored = (sheet: Record<string, unknown>, ...fields: string[]): Doubt[] =>
  fields
    .filter((field) => sheet[field] === undefined)
    .map((field) => ({
      field,
      message: `This file stores no ${FIELD_NAMES[field]}. Type it in from the actor’s sheet in Foundry.`,
    }))

export function weaponOf(
  weapon: unknown,
  kind: 'melee' | 'ranged',
  damage = textAt(weapon, 'damage', 'system.damage'),
): AttackRead[] {
  const name = textAt(weapon, 'name').replace(/^(?:and|or) /, '')
  const [, dice = damage, remark] = /^(\(?\d+d[\dd+x×*() -]{0,40}(?<=[\d)])|\d+(?=,|$))(.*)/i.exec(damage) ?? []
  // Damage that is no roll is passed on, to be refused with a doubt.
  return dice ? [attackFrom(name, kind, numberAt(weapon, 'bonus', 'attackBonus'), dice, remark)] : []
}

/** The size whose bonus is the gap between threshold and Fortitude. Medium and below have none. */
export const impliedSize = (threshold = NaN, fortitude = NaN): Size | undefined =>
  SIZE_NAMES.find((size) => threshold > fortitude && SIZES[size].threshold === threshold - fortitude)
