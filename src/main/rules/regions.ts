import { folded } from './words'

/** A3: each region's modifier. The first seven are rings, from the centre out. */
export const REGION_MODIFIERS = {
  'Deep Core': 7,
  'Core Worlds': 3,
  Colonies: 4,
  'Inner Rim': 3,
  'Expansion Region': 2,
  'Mid Rim': 3,
  'Outer Rim': 4,
  'Wild Space': 12,
  'Unknown Regions': 9,
} as const

export type Region = keyof typeof REGION_MODIFIERS

export const REGIONS = Object.keys(REGION_MODIFIERS) as Region[]

const RINGS = REGIONS.slice(0, 7)

/** A3: the regions of the given places, and every ring between them. */
export function regionsTravelled(places: readonly Region[]): Region[] {
  const depths = places.map((region) => Math.min(REGIONS.indexOf(region), RINGS.length))
  const between = RINGS.slice(Math.min(...depths), Math.max(...depths))
  return REGIONS.filter((region) => places.includes(region) || between.includes(region))
}

/** A10: hours at hyperdrive rating 1, from the row's region to the column's, both in the order above. */
const TRAVEL_HOURS = [
  [12, 18, 24, 48, 72, 96, 120, 144, 168],
  [24, 6, 24, 36, 60, 84, 96, 120, 144],
  [48, 24, 12, 24, 48, 72, 96, 120, 96],
  [72, 36, 24, 18, 24, 48, 72, 96, 72],
  [96, 60, 48, 24, 24, 24, 48, 72, 96],
  [120, 84, 72, 48, 24, 36, 24, 48, 72],
  [144, 96, 96, 72, 48, 24, 48, 24, 60],
  [168, 120, 120, 96, 72, 48, 24, 12, 120],
  [192, 144, 96, 72, 60, 72, 96, 120, 48],
]

export const chartHours = (from: Region, to: Region): number =>
  TRAVEL_HOURS[REGIONS.indexOf(from)]![REGIONS.indexOf(to)]!

const stemOf = (name: string) =>
  folded(name)
    .replace(/\b(the|galactic|worlds?|regions?|territor(y|ies))\b|[^\p{L}]/gu, '')
    .replace(/(ies|y)$/, '')

const BY_STEM = new Map(REGIONS.map((region) => [stemOf(region), region]))

/** `Core`, `Expansion Regions`, `the Outer Rim Territories` or `Mid-Rim`. */
export const regionSpelled = (name: string): Region | undefined => BY_STEM.get(stemOf(name))
