// Whatever changes a number is a modifier: plain data, gathered here from every source.
import { type ReadCtx, survey } from '../../../core'
import type { Line } from '../../../rules/working'
import type { Actor } from '../actors'

/** A number that play can change. */
export type Statistic = 'attack' | 'damage' | 'checks' | 'reflex' | 'fortitude' | 'will' | 'threshold' | 'sr' | 'speed'

const GROUPS = { defenses: ['reflex', 'fortitude', 'will'], saves: ['fortitude', 'will'] } as const

/** One statistic, or a group of them. */
export type Selector = Statistic | keyof typeof GROUPS

/** What is known of the occasion on which a number is needed. */
export interface Circumstances {
  skill?: string
  weapon?: string
  melee?: boolean
}

export interface Modifier {
  to: Selector
  value: number
  /** Bonuses of one type do not stack. */
  type?: string
  /** It applies only where all of these hold. */
  when?: Circumstances
  /** It is spent by the first roll that it enters. */
  once?: boolean
}

/** A modifier that someone has, and where it comes from. */
export interface HeldModifier extends Modifier, Pick<Line, 'source' | 'rule'> {
  /** The effect that gives it, if one does. */
  effectId?: number
}

export interface Subject {
  actor: Actor
  /** The ship whose weapon they fire. What helps or hinders it does the same to them. */
  firing?: Actor
}

/** Every modifier that someone has just now, whatever it selects. */
export const modifierSources = survey<Subject, HeldModifier>('modifierSources')

const selects = (selector: Selector, statistic: Statistic): boolean =>
  selector === 'defenses' || selector === 'saves'
    ? GROUPS[selector].some((member) => member === statistic)
    : selector === statistic

const holds = (when: Circumstances, now: Circumstances): boolean =>
  (Object.keys(when) as (keyof Circumstances)[]).every((fact) => when[fact] === now[fact])

/** What changes one of someone's numbers on this occasion. */
export const modifiersTo = (
  ctx: ReadCtx,
  statistic: Statistic,
  subject: Subject,
  circumstances: Circumstances = {},
): HeldModifier[] =>
  ctx
    .gather(modifierSources, subject)
    .filter(({ to, when = {} }) => selects(to, statistic) && holds(when, circumstances))

export const linesOf = (modifiers: readonly HeldModifier[]): Line[] =>
  modifiers.map(({ source, value, type, rule }) => ({ source, value, type, rule }))
