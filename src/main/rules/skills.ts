import { type Size, SIZES } from './sizes'
import { type Line, lineIf } from './working'

export const ABILITIES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
} as const

export type Ability = keyof typeof ABILITIES

export const ABILITY_KEYS = Object.keys(ABILITIES) as Ability[]

export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2)

export const USE_THE_FORCE = 'Use the Force'

export const SKILLS: Record<string, Ability> = {
  Acrobatics: 'dex',
  Astrogation: 'int',
  Climb: 'str',
  Deception: 'cha',
  Endurance: 'con',
  'Gather Information': 'cha',
  Initiative: 'dex',
  Jump: 'str',
  Knowledge: 'int',
  Mechanics: 'int',
  Perception: 'wis',
  Persuasion: 'cha',
  Pilot: 'dex',
  Ride: 'dex',
  Stealth: 'dex',
  Survival: 'wis',
  Swim: 'str',
  'Treat Injury': 'wis',
  'Use Computer': 'int',
  [USE_THE_FORCE]: 'cha',
}

/** Fields of Knowledge, and skills of the GM's own, go by Intelligence. */
export const abilityFor = (skill: string): Ability => (Object.hasOwn(SKILLS, skill) && SKILLS[skill]) || 'int'

export interface Skill {
  name: string
  trained: boolean
  focus: boolean
  other: number
  /** The bonus as a stat block prints it, which already holds everything else. */
  printed: number | null
}

export const untrained = (name: string): Skill => ({ name, trained: false, focus: false, other: 0, printed: null })

export const abilityLine = (ability: Ability, score: number, rule: Line['rule'] = 'B6'): Line => ({
  source: `${ABILITIES[ability]} ${score}`,
  value: abilityModifier(score),
  rule,
})

export const printedLine = (what: string, value: number): Line => ({ source: `${what}, as printed`, value })

/** B6. */
export const skillLines = (skill: Skill, level: number, score: number): Line[] => [
  { source: `Half of level ${level}`, value: Math.floor(level / 2), rule: 'B6' },
  abilityLine(abilityFor(skill.name), score),
  ...lineIf('Trained', skill.trained ? 5 : 0, 'B6'),
  ...lineIf('Skill Focus', skill.focus ? 5 : 0, 'B6'),
  ...lineIf('Other', skill.other, 'B6'),
]

/** B10: what unnamed crew bring to an attack and to a check. */
export const CREW = {
  untrained: { attack: -5, check: 0 },
  normal: { attack: 0, check: 5 },
  skilled: { attack: 2, check: 6 },
  expert: { attack: 5, check: 8 },
  ace: { attack: 10, check: 12 },
} as const

export type CrewQuality = keyof typeof CREW

/** B10: a ship's size counts toward Pilot and Initiative. */
export const shipSizeLines = (skill: string, size: Size): Line[] =>
  skill === 'Pilot' || skill === 'Initiative' ? lineIf(`${size} ship`, SIZES[size].modifier, 'B10') : []

export const crewSkillLines = (skill: string, crew: CrewQuality, size: Size, score: number): Line[] => [
  { source: `Crew (${crew})`, value: CREW[crew].check, rule: 'B10' },
  abilityLine(abilityFor(skill), score, 'B10'),
  ...shipSizeLines(skill, size),
]

export const AID = { dc: 10, bonus: 2 }

export const RECOVER_SHIP_DC = 20
