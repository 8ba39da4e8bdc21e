// Lists kept in one cell: feats, skills and attacks.
import { input } from '../../../core'
import { type Attack, ATTACK_KINDS } from '../../../rules/attacks'
import { DAMAGE_TYPES } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import type { Skill } from '../../../rules/skills'
import { folded } from '../../../rules/words'
import { masked } from '../files'
import { markIn, marksText } from './weaponMarks'

/** Split at semicolons or lines, or else at commas, but never inside brackets or a secret passage. */
export function itemsIn(cell: string): string[] {
  const open = masked(cell)
  const separators = /[;\n]/.test(open) ? ';\n' : ','
  const items = ['']
  let depth = 0
  for (const [at, letter] of open.split('').entries()) {
    depth = Math.max(0, depth + Number(letter === '(') - Number(letter === ')'))
    if (!depth && separators.includes(letter)) items.push('')
    else items[items.length - 1] += cell.charAt(at)
  }
  if (items.some(({ length }) => length > input.LIMITS.line)) throw new Refusal('Put a semicolon between the entries.')
  return items.map((item) => item.replace(/\s+/g, ' ').trim()).filter(Boolean)
}

/** A lone entry with a comma in it keeps a semicolon, so that it is read back whole. */
export const itemsText = (items: readonly string[]): string =>
  items.join('; ') + (items.length === 1 && items[0]!.includes(',') ? ';' : '')

const signed = (value: number) => (value < 0 ? `${value}` : `+${value}`)

const bonusIn = (text?: string) => (text ? Number(text.replace(/[−–]/, '-').replace(' ', '')) : null)

const entryText = (name: string, bonus: number | null, notes: (string | false)[]) =>
  [name, bonus !== null && signed(bonus), notes.some(Boolean) && `(${notes.filter(Boolean).join(', ')})`]
    .filter(Boolean)
    .join(' ')

/** `Pilot +12` or `Knowledge (tactics) (trained, focus, other +2)`. */
export function skillIn(item: string): Skill {
  const [, name = '', bonus, notes = ''] =
    /^(.+?)(?::? ?([+−–-] ?\d+| \d+))?(?: \(((?:(?:trained|untrained|focus|other [+-]\d+)(?:, )?)+)\))?$/i.exec(item)!
  return {
    name,
    printed: bonusIn(bonus),
    // A skill that is only named is one that they are trained in.
    trained: /\btrained/i.test(notes) || (!bonus && !notes),
    focus: /focus/i.test(notes),
    other: bonusIn(/[+-]\d+/.exec(notes)?.[0]) ?? 0,
  }
}

export const skillText = ({ name, printed, trained, focus, other }: Skill): string =>
  entryText(name, printed, [
    trained ? 'trained' : printed === null && 'untrained',
    focus && 'focus',
    other !== 0 && `other ${signed(other)}`,
  ])

const TRAITS = { saber: 'lightsaber', twoHanded: 'two-handed', pointDefense: 'point-defense' } as const

/** `Blaster pistol +5 (3d6)` or `Ion battery +8 (3d10x5, ion, 4 guns)`. */
export function attackIn(item: string) {
  const [, name, bonus, inside = ''] = /^(.+?)(?: ([+−–-] ?\d+))? \(((?:[^()]|\([^()]*\))+)\)$/.exec(item) ?? []
  if (!name) throw new Refusal('Write an attack as Blaster pistol +5 (3d6).')
  const [damage = '', ...notes] = inside.split(',')
  const attack: Record<string, unknown> = { name, bonus: bonusIn(bonus), damage: folded(damage) }
  for (const typed of notes) {
    const note = folded(typed)
    const mark = markIn(typed.trim())
    const among = (values: readonly string[]) => values.find((value) => folded(value) === note)
    const trait = Object.entries(TRAITS).find(([, word]) => word === note)?.[0]
    if (trait) attack[trait] = true
    else if (among(ATTACK_KINDS)) attack.kind = among(ATTACK_KINDS)
    else if (among(DAMAGE_TYPES)) attack.type = among(DAMAGE_TYPES)
    else if (/^\d+ guns?$/.test(note)) attack.guns = parseInt(note)
    else if (mark) Object.assign(attack, mark)
    else
      throw new Refusal(
        `After the damage, use only: ${[...ATTACK_KINDS, ...DAMAGE_TYPES, ...Object.values(TRAITS)].join(', ')}, 4 guns, rifle range, burst 2, stun 3d6, can autofire, light, includes Rapid Shot.`,
      )
  }
  return attack
}

export const attackText = (attack: Attack): string =>
  entryText(attack.name, attack.bonus, [
    attack.damage,
    attack.kind,
    attack.type !== 'normal' && attack.type,
    attack.guns > 1 && `${attack.guns} guns`,
    ...Object.entries(TRAITS).map(([trait, word]) => Boolean(attack[trait as keyof typeof TRAITS]) && word),
    ...marksText(attack),
  ])
