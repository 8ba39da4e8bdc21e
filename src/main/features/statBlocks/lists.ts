// Feats, talents, skills and the power suite.
import { uniqBy } from 'es-toolkit'
import { SKILLS, USE_THE_FORCE } from '../../rules/skills'
import { folded } from '../../rules/words'
import { isSlip, tidy } from './labels'
import type { Reading } from './reading'
import { bonusIn } from './values'

/** Cuts at commas and semicolons outside brackets. */
export function itemsIn(list: string): string[] {
  const items = ['']
  let depth = 0
  for (const piece of list.split(/([()[\],;])/)) {
    if (piece === '(' || piece === '[') depth++
    if (piece === ')' || piece === ']') depth = Math.max(0, depth - 1)
    if (!depth && (piece === ',' || piece === ';')) items.push('')
    else items[items.length - 1] += piece
  }
  return items
    .flatMap((item) => item.split(/(?<=\)) (?=[A-Z][a-z]+ [A-Z])/))
    .map((item) => tidy(item).replace(/^and |\.$/gi, ''))
    .filter((item) => /\p{L}/u.test(item) && !/^(?:none|n\/a)$/i.test(item))
}

const capitalized = (name: string) => name.charAt(0).toUpperCase() + name.slice(1)

export const namesIn = (list: string): string[] => itemsIn(list).map(capitalized)

const COPIES = /\( ?x? ?(\d{1,2}) ?x? ?\)|\bx ?(\d{1,2})\b|^(\d{1,2}) ?x? /i

/** `(Use the Force +12): Force Slam (2), Surge x2, Surge`. */
export function suiteIn(list: string, kind: 'power' | 'maneuver'): Reading['suite'] {
  const suite = new Map<string, Reading['suite'][number]>()
  for (const item of itemsIn(list.replace(/^ ?\([^()]*\)/, ''))) {
    const copies = Number(COPIES.exec(item)?.slice(1).find(Boolean) ?? 1)
    const name = capitalized(tidy(item.replace(COPIES, '').replace(/[([].*|: .*/, '')))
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
  return (
    KNOWN_SKILLS.find(([known]) => name === known || (name.length > 5 && isSlip(name, known)))?.[1] ??
    capitalized(typed)
  )
}

/** The skills of a list, and the entries that give no bonus. */
export function skillsIn(list: string, trained = true): { skills: SkillRead[]; rest: string[] } {
  const skills: SkillRead[] = []
  const rest: string[] = []
  for (const item of itemsIn(list).flatMap((each) =>
    each.includes('(') ? each : each.split(/(?<=\d) (?=[a-z]{3})/i),
  )) {
    const [, name, bonus] =
      /^([a-z][a-z .:]{1,30}?(?:[([][a-z &]{1,30}[)\]])?)[ :(]{0,3}([-+ ]{0,3}\d+)/i.exec(item) ?? []
    const bare = skillCalled(item)
    if (name && bonus) skills.push({ name: skillCalled(tidy(name)), trained, printed: bonusIn(bonus) })
    else if (Object.hasOwn(SKILLS, bare) || bare.startsWith('Knowledge (')) skills.push({ name: bare, trained })
    else rest.push(item)
    // A reroll or a second bonus matters at the table.
    if (name && /\d ?\(/.test(item)) rest.push(item)
  }
  return { skills, rest }
}

export const distinctSkills = (skills: SkillRead[]): SkillRead[] => uniqBy(skills, ({ name }) => folded(name))
