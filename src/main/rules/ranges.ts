// Range classes and bands (O1, O2).

export const RANGE_BANDS = ['pointBlank', 'short', 'medium', 'long'] as const

export type RangeBand = (typeof RANGE_BANDS)[number]

export const BANDS: Record<RangeBand, { name: string; penalty: number }> = {
  pointBlank: { name: 'Point-blank', penalty: 0 },
  short: { name: 'Short', penalty: -2 },
  medium: { name: 'Medium', penalty: -5 },
  long: { name: 'Long', penalty: -10 },
}

/** The size of a square: 1.5 m, or the abstract one of a space battle (O3). */
export const SCALES = ['character', 'starship'] as const

export type Scale = (typeof SCALES)[number]

/** A hand weapon reaches no farther than its own square at starship scale. */
const handWeapon = (name: string, character: number[]) => ({ name, character, starship: [0, 0, 0, 0] })

const shipWeapon = (name: string, pointBlank: number, starship: number[]) => ({
  name,
  character: [1, 2, 5, 10].map((times) => times * pointBlank),
  starship,
})

/** The last square of each band, at each scale. */
export const RANGES = {
  thrown: handWeapon('Thrown', [6, 8, 10, 12]),
  pistol: handWeapon('Pistol or simple', [20, 40, 60, 80]),
  rifle: handWeapon('Rifle', [30, 60, 150, 300]),
  heavy: handWeapon('Heavy weapon', [50, 100, 250, 500]),
  blasterCannon: shipWeapon('Blaster cannon', 120, [1, 2, 4, 8]),
  laser: shipWeapon('Laser cannon', 150, [1, 2, 5, 10]),
  ion: shipWeapon('Ion cannon', 300, [2, 4, 10, 20]),
  missile: shipWeapon('Missile or torpedo', 450, [3, 6, 15, 30]),
  turbolaser: shipWeapon('Turbolaser', 600, [4, 8, 20, 40]),
}

export type RangeClass = keyof typeof RANGES

export const RANGE_CLASSES = Object.keys(RANGES) as RangeClass[]

/** The band that a distance falls in, or null beyond long range. */
export const bandAt = (range: RangeClass, squares: number, scale: Scale = 'character'): RangeBand | null =>
  RANGE_BANDS[RANGES[range][scale].findIndex((last) => squares <= last)] ?? null
