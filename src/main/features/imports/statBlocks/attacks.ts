import { upperFirst } from 'es-toolkit'
import type { Attack } from '../../../rules/attacks'
import { folded } from '../../../rules/words'
import { tidy } from './labels'
import { bonusIn } from './values'
import { marksIn } from './weaponMarks'

export type AttackRead = Pick<Attack, 'name' | 'kind' | 'damage'> & Partial<Attack>

const DICE = String.raw`\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?:d\d{1,3})?(?!\d)){0,3}`
const DAMAGE = String.raw`\(${DICE}\) ?x ?\d{1,3}|${DICE}(?: ?x ?\d{1,3})?`
const BONUS = String.raw`[+-] ?-?\d{1,3}(?![\dd])`

/** `+7 (1d6+4)`, `+10/+10 2d10`, `+4 (-16 against small) 5d10x5` or `-3 (1, area attack)`. */
const STRIKE = new RegExp(
  String.raw`(?<![\dd]|\w(?=-))(${BONUS})(?: ?/ ?${BONUS}){0,4}(?: ?\((?!\d+d\d)[^()]{0,60}\))??[ ,;:]{0,3}(?:(?:dmg|damage):? )?(?:\(?(${DAMAGE})|\((\d{1,2})(?=[,)]))([^()+]{0,40}\)| ion| stun)?`,
  'gi',
)

/** `+4 [+1 BAB, +3 Dex]` and `6d10(+1/2 level)x2`. */
const withoutWorking = (line: string) =>
  line
    .replace(/(?<=\dd\d{1,3}) (ion|stun) ?(\+\d{1,3})/gi, '$2 $1')
    .replace(/ ?\[[+-][^[\]]{0,100}\]|(?<=\d)\(\+[^()]{0,40}\)(?=x)/g, '')

const WITHOUT_BONUS = new RegExp(String.raw`^([a-z][^+:.]{1,60}?) \(?(${DAMAGE})\)?$`, 'i')

/** The rest of the bracket that holds the damage, and one more bracket after it. */
const BRACKETS = /^(?:[^()]{0,60}\))?(?: ?\([^()]{0,60}\))?/

const NATURAL = /\b(?:unarmed|claws?|bite|gore|slam|sting|tail|talons?|tentacles?|natural)\b/i

export function attackFrom(
  name: string,
  kind: Attack['kind'],
  bonus: number | undefined,
  damage: string,
  remark = '',
): AttackRead {
  const both = `${name} ${remark}`
  // A blaster that lists its stun setting still deals normal damage.
  const stuns = /\bstun\b/i.test(name) || /^[ (]*stun\b(?!:? \d+d\d| setting)/i.test(remark)
  return {
    name,
    kind: kind === 'melee' && NATURAL.test(name) ? 'natural' : kind,
    bonus: bonus ?? null,
    // In a stat block `4d10+5x2` multiplies the sum.
    damage: damage.replace(/^(\d+d\d+ ?[+-] ?\d+) ?x/i, '($1)x'),
    type: /\bion\b/i.test(name) || /^[ ,(]*ion\b/i.test(remark) ? 'ion' : stuns ? 'stun' : 'normal',
    saber: /light ?sab(?:er|re)|shoto|lightfoil/i.test(name),
    twoHanded: /two-hand|2-hand|both hands/i.test(both),
    pointDefense: /point[- ]defen[cs]e/i.test(both),
    ...marksIn(name, remark),
  }
}

/** The attacks of a line such as `2 claws +7 (1d6+4) and bite +7 (1d8+4) with Rapid Strike`. */
export function attacksIn(typed: string, kind: Attack['kind']): AttackRead[] {
  const line = withoutWorking(typed)
  const strikes = [...line.matchAll(STRIKE)]
  const [, weapon, dice] = (!strikes.length && WITHOUT_BONUS.exec(line)) || []
  if (weapon && dice) return [attackFrom(tidy(weapon), kind, undefined, dice)]
  const ends = strikes.map((strike) => strike.index + strike[0].length)
  const option = /^[^(]{0,30}?\b(with [^()]{1,70})/i.exec(line.slice(ends.at(-1)))?.[1]?.replace(/ (?:or|and)$/i, '')
  let name = kind === 'ranged' ? 'Ranged attack' : 'Melee attack'
  return strikes.map((strike, index) => {
    const before = line.slice(ends[index - 1], strike.index)
    const own = tidy(index ? before.split(/\b(?:and|or) |[;,/] ?/i).at(-1)! : before)
    if (/\p{L}/u.test(own)) name = upperFirst(own)
    const [, bonus = '', rolled, flat, remark] = strike
    const attack = attackFrom(option ? `${name} ${option}` : name, kind, bonusIn(bonus), (rolled ?? flat)!, remark)
    const brackets = BRACKETS.exec(line.slice(ends[index], strikes[index + 1]?.index))?.[0]
    return { ...attack, ...marksIn(attack.name, `${remark ?? ''}${brackets}`) }
  })
}

const SYSTEM = new RegExp(
  String.raw`\b(?:atk|attack)(?: bonus)?[ :]{0,3}(${BONUS})?.{0,120}?\b(?:dmg|damage)[ :-]{0,5}(${DAMAGE})(.{0,40})`,
  'i',
)

/** A ship's `Atk +7, Dmg 6d10x2`. Its name leads the line, or stands above it as `Ion battery (6 gunners)`. */
export function weaponSystemIn(line: string, above: string): { attack: AttackRead; namedAbove: boolean } | undefined {
  const match = line.length < 400 && SYSTEM.exec(withoutWorking(line))
  if (!match || match.index > 100) return undefined
  const lead = tidy(line.slice(0, match.index))
  const heading = lead || (above.length < 120 ? above : '')
  const name =
    tidy(heading.replace(/^(?:or|and) | ?\([^()]*(?:pilot|gunner|commander|operator|crew)[^()]*\)/gi, '')) || 'Weapon'
  const [, bonus = '', damage, remark] = match
  const gunners = /batter/i.test(heading) ? /(?<!\d)(\d+) gunners/i.exec(heading)?.[1] : undefined
  const attack = { ...attackFrom(name, 'ranged', bonusIn(bonus), damage!, remark), guns: Number(gunners ?? 1) }
  return { attack, namedAbove: !lead && heading !== '' }
}

/** Repeats are dropped, and different attacks of one name are numbered. */
export function namedApart(attacks: AttackRead[]): AttackRead[] {
  const seen = new Set<string>()
  const counts = new Map<string, number>()
  return attacks.flatMap((attack) => {
    const name = folded(attack.name)
    const key = `${name}|${attack.bonus}|${attack.damage.replaceAll(' ', '')}`
    if (seen.has(key)) return []
    seen.add(key)
    const count = (counts.get(name) ?? 0) + 1
    counts.set(name, count)
    return count > 1 ? { ...attack, name: `${attack.name} #${count}` } : attack
  })
}
