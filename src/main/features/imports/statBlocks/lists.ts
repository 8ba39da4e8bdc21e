// Feats, talents, skills and the power suite.
import { uniqBy, upperFirst } from 'es-toolkit'
import { SKILLS, USE_THE_FORCE } from '../../../rules/skills'
import { folded } from '../../../rules/words'
import { isSlip, tidy } from './labels'
import type { Reading } from './reading'
import { bonusIn } from './values'

/** Cuts at commas and semicolons outside brackets. */
export function itemsIn(list: string): string[] {
  const items = ['']
  let depth = 0
  for (const piece of list.split(/([()[\],;\n])/)) {
    if (piece === '(' || piece === '[') depth++
    if (piece === ')' || piece === ']') depth = Math.max(0, depth - 1)
    if (piece === '\n') depth = 0
    if (!depth && [',', ';', '\n'].includes(piece)) items.push('')
    else items[items.length - 1] += piece
  }
  return items
    .flatMap((item) => item.split(/(?<=\)) (?=[A-Z][a-z]+ [A-Z])/))
    .map((item) => tidy(item).replace(/^and |\.$/gi, ''))
    .filter((item) => /\p{L}/u.test(item) && !/^(?:none|n\/a)$/i.test(item))
}

export const namesIn = (list: string): string[] => itemsIn(list).map(upperFirst)

const COPIES = /\( ?x? ?(\d{1,2}) ?x? ?\)|\bx ?(\d{1,2})\b|^(\d{1,2}) ?x? /i

/** `(Use the Force +12): Force Slam (2), Surge x2, Surge`. */
export function suiteIn(list: string, kind: 'power' | 'maneuver'): Reading['suite'] {
  const suite = new Map<string, Reading['suite'][number]>()
  for (const item of itemsIn(list.replace(/^ ?\([^()]*\)/, ''))) {
    const copies = Number(COPIES.exec(item)?.slice(1).find(Boolean) ?? 1)
    const name = upperFirst(tidy(item.replace(COPIES, '').replace(/[([].*|: .*/, '')))
    const held = suite.get(folded(name))
    if (held) held.copies += copies
    else if (name && copies) suite.set(folded(name), { kind, name, copies })
  }
  return [...suite.values()]
}

export interface SkillRead {
  name: string
  trained: boolean
  focus?: boolean
  printed?: number
}

const KNOWN_SKILLS = Object.keys(SKILLS).map((name) => [name.toLowerCase(), name] as const)

export function skillCalled(typed: string): string {
  const name = typed.toLowerCase().replace(/\[/g, '(').replace(/\]/g, ')')
  const field = /^know[a-z.]*[ :(-]+([^()]+)/.exec(name)?.[1]
  if (field) return `Knowledge (${field.trim()})`
  if (name === 'utf') return USE_THE_FORCE
  if (name.startsWith('gather info')) return 'Gather Information'
  return (
    KNOWN_SKILLS.find(([known]) => name === known || (name.length > 5 && isSlip(name, known)))?.[1] ?? upperFirst(typed)
  )
}

const KEY_ABILITY = /\((?:str|dex|con|int|wis|cha)\)/gi
const SKILL = /^([a-z][a-z .:]{1,40}?(?:[([][a-z &,]{1,120}[)\]])?)[ :(]{0,3}([-+ ]{0,3}\d+)/i

/** `Knowledge (tactics, technology)` is two skills. */
function skillsCalled(typed: string): string[] {
  const name = skillCalled(tidy(typed))
  const fields = /^Knowledge \((.*)\)$/.exec(name)?.[1]
  return fields ? itemsIn(fields).map((field) => `Knowledge (${field})`) : [name]
}

/** The skills of a list, and the entries that say more than a bonus. */
export function skillsIn(list: string): { skills: SkillRead[]; rest: string[] } {
  const skills: SkillRead[] = []
  const rest: string[] = []
  const items = itemsIn(list.replace(KEY_ABILITY, ''))
  for (const item of items.flatMap((each) => (each.includes('(') ? each : each.split(/(?<=\d) (?=[a-z]{3})/i)))) {
    const [, typed, bonus = ''] = SKILL.exec(item) ?? []
    const known = (name: string) => Object.hasOwn(SKILLS, name) || name.startsWith('Knowledge (')
    const names = skillsCalled(typed ?? item).filter((name) => typed || known(name))
    for (const name of names) skills.push({ name, trained: true, printed: bonusIn(bonus) })
    if (!names.length || /\d ?\(/.test(item)) rest.push(item)
  }
  return { skills, rest }
}

export const distinctSkills = (skills: SkillRead[]): SkillRead[] => uniqBy(skills, ({ name }) => folded(name))
