// Whatever changes a number is a modifier: plain data, gathered here from every source.
import { type ReadCtx, survey } from '../../../core'
import type { RangeBand } from '../../../rules/ranges'
import type { Line } from '../../../rules/working'
import type { Actor } from '../actors'

/** A number that play can change. */
export type Statistic =
  | 'attack'
  | 'damage'
  | 'checks'
  | 'reflex'
  | 'fortitude'
  | 'will'
  | 'threshold'
  | 'sr'
  | 'dr'
  | 'speed'
  /** These three belong to an attacker, and tell on whoever is hit. */
  | 'steps'
  | 'targetThreshold'
  | 'targetDr'

const GROUPS = { defenses: ['reflex', 'fortitude', 'will'], saves: ['fortitude', 'will'] } as const

/** One statistic, or a group of them. */
export type Selector = Statistic | keyof typeof GROUPS

/** What is known of the occasion on which a number is needed. */
export interface Circumstances {
  skill?: string
  weapon?: string
  melee?: boolean
  /** Whoever is attacked, or for a defense whoever attacks. */
  opponentId?: number
  range?: RangeBand
  aiming?: boolean
  area?: boolean
  opportunity?: boolean
  /** The target is adjacent to an ally of the attacker (O4), or in a dogfight (O17). */
  intoMelee?: boolean
  twoHanded?: boolean
  /** A light or natural weapon. */
  light?: boolean
  /** The target is a vehicle. */
  vehicle?: boolean
  /** The target is denied Dexterity. */
  deniedDex?: boolean
  /** Melee, or a shot from within 6 squares. */
  close?: boolean
  /** The hit did damage. */
  damaged?: boolean
  metThreshold?: boolean
  /** A mind-affecting or fear effect. */
  mind?: boolean
  energy?: boolean
  /** The attack of opportunity is for moving. */
  moving?: boolean
  twoWeapons?: boolean
  /** In a trait, it stands for the `opponentId` of whoever the trait was taken against. */
  chosen?: boolean
  /** These are read from the holder's sheet: trained in Acrobatics, Strength under 13, Dexterity under 13. */
  acrobat?: boolean
  weak?: boolean
  clumsy?: boolean
}

export interface Modifier {
  to: Selector
  value: number
  /** Dice that a damage roll gains, such as `2d6`. */
  dice?: string
  /** So many more of the weapon's own damage dice. Those of one type do not stack. */
  weaponDice?: number
  /** It applies to whoever attacks its holder, and not to the holder. */
  forAttackers?: boolean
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
  /** Or the trait, and the weapons for which a feat was taken. */
  traitKey?: string
  weapons?: string[]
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

export const applying = <M extends Modifier>(modifiers: readonly M[], statistic: Statistic, now: Circumstances): M[] =>
  modifiers.filter(({ to, when = {} }) => selects(to, statistic) && holds(when, now))

export const factsOnSheet = ({ skills, abilities }: Actor): Circumstances => ({
  acrobat: skills.some(({ name, trained }) => trained && name === 'Acrobatics'),
  weak: (abilities.str ?? 13) < 13,
  clumsy: (abilities.dex ?? 13) < 13,
})

/** What changes one of someone's numbers on this occasion. */
export const modifiersTo = (
  ctx: ReadCtx,
  statistic: Statistic,
  subject: Subject,
  circumstances: Circumstances = {},
): HeldModifier[] => {
  const own = ctx.gather(modifierSources, subject).filter(({ forAttackers }) => !forAttackers)
  return applying(own, statistic, { ...factsOnSheet(subject.actor), ...circumstances })
}

/** What a target gives to the rolls of whoever attacks it, as the prone do. */
export const modifiersAgainst = (
  ctx: ReadCtx,
  statistic: Statistic,
  target: Actor,
  circumstances: Circumstances = {},
): HeldModifier[] =>
  applying(ctx.gather(modifierSources, { actor: target }), statistic, circumstances)
    .filter(({ forAttackers }) => forAttackers)
    .map((modifier) => ({ ...modifier, source: `${modifier.source} target` }))

export const linesOf = (modifiers: readonly HeldModifier[]): Line[] =>
  modifiers
    .filter(({ value, dice, weaponDice }) => value || !(dice || weaponDice))
    .map(({ source, value, type, rule }) => ({ source, value, type, rule }))
