import { atLeast, type Size } from './sizes'

/** K2. */
export const AVOIDING = { dc: 15, notYetMoved: 5 }

/** K3: the d10s rolled and their multiplier, by the mover's size. */
export const DESTRUCTION = {
  Large: { dice: 2, times: 1 },
  Huge: { dice: 2, times: 2 },
  Gargantuan: { dice: 4, times: 2 },
  Colossal: { dice: 6, times: 2 },
  Corvette: { dice: 6, times: 5 },
  Frigate: { dice: 8, times: 5 },
  Cruiser: { dice: 10, times: 5 },
  Station: { dice: 12, times: 5 },
} as const

/** Anything smaller than the table counts as its first row. */
export const destructionOf = (size: Size) =>
  DESTRUCTION[atLeast(size, 'Large') ? (size as keyof typeof DESTRUCTION) : 'Large']

export const HEADINGS = { headOn: 2, across: 1, sameWay: 0.5 } as const

export type Heading = keyof typeof HEADINGS

/** K5: what each ship takes, as a multiple of the collision's damage. */
export const STRIKES = {
  glancing: { rammer: 0.5, target: 1 },
  full: { rammer: 1, target: 2 },
  kamikaze: { rammer: null, target: 2 },
} as const

export type Strike = keyof typeof STRIKES

/** K6: up to each multiple of the rammer's speed, the multiplier. Below its speed there is none. */
export const RAMMING_SPEEDS = [
  { upTo: 2, times: 1.5 },
  { upTo: 3, times: 1.75 },
  { upTo: 4, times: 2 },
  { upTo: Infinity, times: 2.5 },
] as const

export const speedMultiplier = (moved: number, speed: number): number =>
  !moved || moved < speed ? 1 : (RAMMING_SPEEDS.find(({ upTo }) => moved <= upTo * speed) ?? RAMMING_SPEEDS[3]).times

export interface Impact {
  /** The dice and Strength, before any multiplier. */
  rolled: number
  size: Size
  heading: Heading
}

/** K3, not yet rounded, since the rules round once at the end. */
export const collisionDamage = ({ rolled, size, heading }: Impact): number =>
  Math.max(0, rolled) * destructionOf(size).times * HEADINGS[heading]

export interface Ram extends Impact {
  strike: Strike
  moved: number
  speed: number
  rammersMaxHp: number
  target: { size: Size; hp: number }
}

/** K5 and K6, before SR and DR. A rammer's null is its certain destruction. */
export function ramDamage(ram: Ram): { rammer: number | null; target: number } {
  const damage = collisionDamage(ram) * speedMultiplier(ram.moved, ram.speed)
  const { rammer, target } = STRIKES[ram.strike]
  if (rammer !== null) return { rammer: Math.floor(damage * rammer), target: Math.floor(damage * target) }
  return {
    rammer: atLeast(ram.target.size, ram.size) ? null : Math.floor(ram.target.hp / 2),
    target: Math.max(Math.floor(damage * target), ram.rammersMaxHp),
  }
}

/** K7. */
export const occupantDamage = (rolled: number, secured: boolean): number =>
  Math.floor(Math.max(0, rolled) / (secured ? 4 : 2))
