// A trait is a rule that is all data: a named condition, a feat or talent, or an option of an attack.
import type { RuleId } from '../../../rules/ruleIds'
import type { Circumstances, Mark, Modifier } from '../modifiers'

export const TRAIT_KINDS = ['condition', 'feat', 'option'] as const

export type TraitKind = (typeof TRAIT_KINDS)[number]

/** What the GM can rewrite. */
export interface TraitParts {
  name: string
  text: string
  modifiers: Modifier[]
  marks: Mark[]
  /** The keys of the conditions that come with a condition, */
  includes: string[]
  /** and of those that a feat keeps off. */
  prevents: string[]
  /**
   * How long a condition lasts, or an option's modifiers: `removed`, `encounter`, `next turn` or a length of time.
   * Empty for an option that is good for one attack.
   */
  lasts: string
  /** The feat or talent without which an option is not offered. */
  needs: string
  /** The attacks for which an option is offered. */
  offered: 'any' | 'melee' | 'ranged'
  /** The swift actions that an option takes. */
  swifts: number
}

export interface Trait extends TraitParts {
  /** It is stored in campaigns, so it never changes. */
  key: string
  kind: TraitKind
  rule?: RuleId
  /** What choosing an option says of the attack, which other modifiers may ask. */
  makes?: Circumstances
  /** Of the options in one group, only one can be chosen. */
  group?: string
  /** O7: the option makes it a full attack, with one attack more. */
  addsAttack?: boolean
  /** The option is taken for so many points, up to this and the base attack bonus. */
  mostPoints?: number
  /** The feat counts each time that it is taken, up to this. */
  mostRanks?: number
}

export const BLANK_PARTS: Omit<TraitParts, 'name'> = {
  text: '',
  modifiers: [],
  marks: [],
  includes: [],
  prevents: [],
  lasts: '',
  needs: '',
  offered: 'any',
  swifts: 0,
}

export type TraitDraft = Pick<Trait, 'name' | 'rule' | 'text'> & Partial<Omit<Trait, 'key' | 'kind'>>

export const traitsFrom = (kind: TraitKind, drafts: Record<string, TraitDraft>): Trait[] =>
  Object.entries(drafts).map(([key, draft]) => ({ ...BLANK_PARTS, key, kind, ...draft }))
