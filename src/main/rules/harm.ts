import { type Line, lineIf } from './working'

/** B1: the penalty at each step of the condition track. The last has none (N3). */
export const TRACK = [0, -1, -2, -5, -10, 0] as const

export const HELPLESS = 5

/** N3: the Dexterity modifier of the helpless, and what melee attacks on them get. */
export const HELPLESSNESS = { dexterity: -5, meleeBonus: 5 }

export const penaltyAt = (step: number): number => TRACK[step] ?? 0

export const conditionLines = (step: number, whose = 'Condition'): Line[] =>
  lineIf(`${whose}, step ${step}`, penaltyAt(step), 'B1')

export function stepText(step: number, machine: boolean): string {
  if (step === 0) return 'normal'
  if (step === HELPLESS) return machine ? 'disabled' : 'helpless'
  return `−${-penaltyAt(step)}${step === 4 ? ', half speed' : ''}`
}

export const DAMAGE_TYPES = ['normal', 'stun', 'ion'] as const

export type DamageType = (typeof DAMAGE_TYPES)[number]

export interface Blow {
  amount: number
  type: DamageType
  ignoresShields?: boolean
  ignoresArmor?: boolean
  /** Some DR holds only against energy. */
  energy?: boolean
  /** G13: what the attacker's talents add to the target's threshold and DR. */
  toThreshold?: number
  toDr?: number
  /** N3: a coup de grace. */
  finishing?: boolean
  /** G20: it never kills. */
  sparing?: boolean
}

export interface Target {
  hp: number
  bonusHp?: number
  step: number
  /** With the condition penalty already in it. */
  threshold: number
  sr: number
  dr: number
  /** A droid or a vehicle. */
  machine: boolean
  unconscious?: boolean
}

export interface Wound {
  /** What was left after SR and DR, which is what meets the threshold. */
  through: number
  hpLost: number
  /** What was dealt beyond the last hit point. */
  excess: number
  /** What bonus hit points took. */
  soaked: number
  srLost: number
  hp: number
  step: number
  metThreshold: boolean
  /** B3: dead or destroyed, unless rescued. */
  fatal: boolean
}

/** B2, B3 and B4: what one blow does to one target. */
export function wound(target: Target, blow: Blow): Wound {
  const amount = blow.type === 'stun' && target.machine ? 0 : blow.amount
  const sr = blow.ignoresShields ? 0 : target.sr
  const through = Math.max(0, amount - sr - (blow.ignoresArmor ? 0 : target.dr))
  const lethal = blow.type === 'normal'
  const whole = lethal ? through : Math.floor(through / 2)
  const soaked = Math.min(target.bonusHp ?? 0, whole)
  const dealt = whole - soaked
  const hpLost = Math.min(target.hp, dealt)
  const hp = target.hp - hpLost
  const metThreshold = through > 0 && through >= target.threshold && (blow.type !== 'ion' || target.machine)
  const down = Boolean(target.unconscious || (blow.finishing && target.step === HELPLESS))
  const steps = metThreshold ? (lethal ? 1 : 2) : 0
  return {
    through,
    hpLost,
    excess: dealt - hpLost,
    soaked,
    srLost: amount > sr ? Math.min(sr, 5) : 0,
    hp,
    step: hp === 0 ? HELPLESS : Math.min(HELPLESS, target.step + steps),
    metThreshold,
    fatal: lethal && !blow.sparing && (metThreshold || Boolean(blow.finishing)) && (hp === 0 || down),
  }
}

/** O8 and G11: what one target takes of an area's damage. */
export function areaShare(amount: number, { hit, evades, cover }: Record<'hit' | 'evades' | 'cover', boolean>): number {
  const half = Math.floor(amount / 2)
  if (hit) return evades ? half : amount
  return evades || cover ? 0 : half
}

/** N4: what comes of the Constitution check of someone unconscious. O12: it cannot kill the stunned. */
export function unconsciousResult(total: number, natural: number | undefined, stunned: boolean) {
  if (!stunned && (natural === 1 || total <= 5)) return 'dies'
  return total >= 10 && natural !== 1 ? 'wakes' : 'persistent'
}

/** N10. */
export const FIRE = { attack: 5, damage: '1d6' }

/** B5. */
export const secondWindHp = (maxHp: number, constitution: number): number =>
  Math.max(Math.floor(maxHp / 4), constitution)
