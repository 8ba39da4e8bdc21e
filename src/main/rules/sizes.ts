/** Smallest first. `threshold` is B2's bonus, and `modifier` B10's for ships. */
export const SIZES = {
  Fine: { threshold: 0, modifier: 0 },
  Diminutive: { threshold: 0, modifier: 0 },
  Tiny: { threshold: 0, modifier: 0 },
  Small: { threshold: 0, modifier: 0 },
  Medium: { threshold: 0, modifier: 0 },
  Large: { threshold: 5, modifier: -1 },
  Huge: { threshold: 10, modifier: -2 },
  Gargantuan: { threshold: 20, modifier: -5 },
  Colossal: { threshold: 50, modifier: -10 },
  Corvette: { threshold: 75, modifier: -10 },
  Frigate: { threshold: 100, modifier: -10 },
  Cruiser: { threshold: 200, modifier: -10 },
  Station: { threshold: 500, modifier: -10 },
} as const

export type Size = keyof typeof SIZES

export const SIZE_NAMES = Object.keys(SIZES) as Size[]

export const atLeast = (size: Size, other: Size): boolean => SIZE_NAMES.indexOf(size) >= SIZE_NAMES.indexOf(other)

export const sizeText = (size: Size): string => (atLeast(size, 'Corvette') ? `Colossal (${size})` : size)

/** How many categories larger than Medium. Every Colossal size counts as one. */
export const sizesAboveMedium = (size: Size): number =>
  Math.min(SIZE_NAMES.indexOf(size), SIZE_NAMES.indexOf('Colossal')) - SIZE_NAMES.indexOf('Medium')
