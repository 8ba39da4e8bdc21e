// Makes a draft safe to save, and says what about it is missing or doubtful.
import { omitBy } from 'es-toolkit'
import type { z } from 'zod'
import { input } from '../../../core'
import { SIZES, sizeText } from '../../../rules/sizes'
import { abilityModifier } from '../../../rules/skills'
import { folded } from '../../../rules/words'
import { characterInput } from '../../cast/characters'
import { shipInput } from '../../cast/ships'
import { type AttackRead, namedApart } from './attacks'
import type { Doubt, Draft, Reading } from './reading'

export const FIELD_NAMES: Record<string, string> = {
  maxHp: 'hit points',
  threshold: 'damage threshold',
  reflex: 'Reflex Defense',
  fortitude: 'Fortitude Defense',
  will: 'Will Defense',
  dr: 'damage reduction',
  sr: 'shield rating',
  baseAttack: 'base attack bonus',
  flatFooted: 'flat-footed Reflex',
  challengeLevel: 'Challenge Level',
  backup: 'backup hyperdrive',
  classAbilities: 'class abilities',
  darkSide: 'the Dark Side score',
  destinyPoints: 'Destiny Points',
}

const EXPECTED = {
  character: ['maxHp', 'threshold', 'reflex', 'fortitude', 'will'],
  ship: ['maxHp', 'threshold', 'reflex', 'fortitude', 'dr', 'size'],
}

const INPUTS: Record<Reading['kind'], Record<string, z.ZodType>> = { character: characterInput, ship: shipInput }

const MOST = { items: 100, guns: 100, copies: 20, points: 500 }

const nameOf = (field: string) => FIELD_NAMES[field] ?? field

const shown = (value: unknown) => String((value as { name?: string } | null)?.name ?? value).slice(0, 60)

/** The sheet without what could not be saved. Of a list or the abilities, only the faulty entries go. */
function savable({ kind, sheet }: Draft, doubts: Doubt[]): Record<string, unknown> {
  const kept: Record<string, unknown> = {}
  for (const [field, value] of Object.entries(sheet)) {
    const schema = INPUTS[kind][field]
    if (!schema || value === undefined) continue
    const fits = (part: unknown, what: unknown) => {
      const fault = schema.safeParse(part, { jitless: true }).error?.issues[0]?.message
      if (fault) doubts.push({ field, message: `“${shown(what)}” was left out of ${nameOf(field)}. ${fault}` })
      return !fault
    }
    if (typeof value !== 'object' || value === null) {
      if (fits(value, value)) kept[field] = value
    } else if (schema.safeParse(value, { jitless: true }).success) {
      if (Object.keys(value).length) kept[field] = value
    } else if (Array.isArray(value)) {
      if (value.length > MOST.items)
        doubts.push({ field, message: `Only the first ${MOST.items} ${nameOf(field)} are kept.` })
      const items = value.slice(0, MOST.items).filter((item) => fits([item], item))
      if (fits(items, 'Every entry')) kept[field] = items
    } else
      kept[field] = Object.fromEntries(Object.entries(value).filter(([key, score]) => fits({ [key]: score }, score)))
  }
  return kept
}

function usableAttacks(attacks: AttackRead[], doubts: Doubt[]): AttackRead[] {
  return namedApart(attacks).map((attack) => {
    if ((attack.guns ?? 1) <= MOST.guns) return attack
    doubts.push({
      field: 'attacks',
      message: `${attack.name} has ${attack.guns} gunners. A battery takes ${MOST.guns}.`,
    })
    return { ...attack, guns: MOST.guns }
  })
}

function implausible({ kind, sheet }: Reading): Doubt[] {
  const { threshold, fortitude, size, feats = [], abilities } = sheet
  const doubts: Doubt[] = []
  if (threshold != null && fortitude != null && (size || kind === 'character')) {
    const usual = fortitude + SIZES[size ?? 'Medium'].threshold
    const improved = feats.some((feat) => /improved damage threshold/i.test(feat))
    if (threshold !== usual && !(improved && threshold > usual && (threshold - usual) % 5 === 0)) {
      const basis = `Fortitude ${fortitude} and ${sizeText(size ?? 'Medium')} size`
      doubts.push({
        field: 'threshold',
        message: `The threshold is ${threshold}, but ${basis} would make it ${usual}.`,
      })
    }
  }
  if (kind === 'ship' && fortitude != null && abilities?.str && fortitude !== 10 + abilityModifier(abilities.str)) {
    const usual = 10 + abilityModifier(abilities.str)
    doubts.push({
      field: 'fortitude',
      message: `Fortitude is ${fortitude}, but Strength ${abilities.str} would make it ${usual}.`,
    })
  }
  for (const field of ['reflex', 'will', ...(kind === 'character' ? ['fortitude' as const] : [])] as const) {
    const value = sheet[field]
    if (value != null && (value < 1 || value > 60))
      doubts.push({ field, message: `${value} is an unlikely ${nameOf(field)}.` })
  }
  if (kind === 'ship' && sheet.backup != null && sheet.backup < (sheet.hyperdrive ?? Infinity)) {
    doubts.push({
      field: 'backup',
      message: 'The backup hyperdrive is faster than the main one, or there is no main one.',
    })
  }
  return doubts
}

function usableSuite(suite: Reading['suite'], doubts: Doubt[]): Reading['suite'] {
  const held = new Map<string, Reading['suite'][number]>()
  for (const entry of suite) {
    const key = `${entry.kind}|${folded(entry.name)}`
    const copies = entry.copies + (held.get(key)?.copies ?? 0)
    if (input.name.safeParse(entry.name).success && copies <= MOST.copies) held.set(key, { ...entry, copies })
    else
      doubts.push({
        message: `“${shown(entry)}” was left out of the suite: its name is too long or its copies too many.`,
      })
  }
  return [...held.values()]
}

const fromFileName = (fileName: string) =>
  fileName
    .split(/[\\/]/)
    .at(-1)!
    .replace(/\.(?:txt|md|markdown|wiki|wikitext|bbcode|json|db)$/i, '')
    .replace(/[_\s]+/g, ' ')
    .trim()

export function checked(draft: Draft, fileName: string): Reading {
  const doubts = [...draft.doubts]
  const given = draft.name.replace(/\s+/g, ' ').trim()
  const name = (given || fromFileName(fileName) || 'Unnamed').slice(0, input.LIMITS.name).trim()
  if (name !== given)
    doubts.push({ field: 'name', message: given ? 'The name was cut short.' : 'The source gives no name.' })

  const attacks = usableAttacks((draft.sheet.attacks ?? []) as AttackRead[], doubts)
  const sheet = savable({ ...draft, sheet: { ...draft.sheet, attacks } }, doubts)
  for (const field of EXPECTED[draft.kind]) {
    if (sheet[field] !== undefined || doubts.some((doubt) => doubt.field === field)) continue
    doubts.push({ field, message: `The source gives no ${nameOf(field)}.` })
  }
  const { darkSide, destinyPoints, ...rest } = draft
  const points = omitBy({ darkSide, destinyPoints }, (value, field) => {
    const fits = input.whole(0, MOST.points).safeParse(value).success
    if (!fits && value !== undefined)
      doubts.push({ message: `${value} is too many for ${nameOf(field)}, and was left out.` })
    return !fits
  })
  const reading = { ...rest, ...points, name, sheet, suite: usableSuite(draft.suite, doubts) } as Reading
  return { ...reading, doubts: [...doubts, ...implausible(reading)] }
}
