import type { Chart } from '@main/features/world/atlas'
import type { Point, Star } from './scene'

/** In the order of the regions: bright at the core, cooling outward, with the uncharted ones apart. */
export const REGION_COLOURS = [
  [235, 235, 255],
  [255, 130, 175],
  [190, 115, 255],
  [105, 135, 255],
  [50, 195, 240],
  [40, 200, 165],
  [60, 105, 215],
  [215, 70, 120],
  [125, 135, 155],
] as const

const PIXELS_A_SQUARE = 8

/** How far a system tints, in squares. Outer systems stand further apart. */
const REACH = [0.9, 1, 1, 1.1, 1.2, 1.6, 2.3, 1.9, 2.3]

export interface Tints {
  picture: OffscreenCanvas
  /** Where each region is most itself, which is where its name goes. */
  hearts: (Point | undefined)[]
}

/** Regions have no borders in the atlas, so each tints the space around its systems, and the strongest shows. */
export function regionTints(stars: Star[], grid: Chart['grid']): Tints {
  const width = grid.columns * PIXELS_A_SQUARE
  const height = grid.rows * PIXELS_A_SQUARE
  const layers = REGION_COLOURS.map(() => new Float32Array(width * height))
  const sum = new Float32Array(width * height)
  const seen = new Set<number>()
  for (const { x, y, region } of stars) {
    // One system in each half square is enough, which keeps the work level however many there are.
    const cell = (Math.floor(y * 2) * 100 + Math.floor(x * 2)) * 10 + region
    if (seen.has(cell)) continue
    seen.add(cell)
    const layer = layers[region]!
    const reach = REACH[region]! * PIXELS_A_SQUARE
    const cx = x * PIXELS_A_SQUARE - 0.5
    const cy = y * PIXELS_A_SQUARE - 0.5
    for (let row = Math.max(0, Math.ceil(cy - reach)); row < Math.min(height, cy + reach); row++) {
      for (let column = Math.max(0, Math.ceil(cx - reach)); column < Math.min(width, cx + reach); column++) {
        const near = 1 - ((column - cx) * (column - cx) + (row - cy) * (row - cy)) / (reach * reach)
        if (near <= 0) continue
        layer[row * width + column]! += near * near
        sum[row * width + column]! += near * near
      }
    }
  }

  const image = new ImageData(width, height)
  const bytes = image.data
  const hearts: Tints['hearts'] = []
  const leads = REGION_COLOURS.map(() => 0)
  for (let pixel = 0; pixel < width * height; pixel++) {
    const plain = sum[pixel]!
    if (!plain) continue
    // Separate names, since an array for each pixel would take most of the time.
    let red = 0,
      green = 0,
      blue = 0,
      total = 0
    for (let region = 0; region < layers.length; region++) {
      const strength = layers[region]![pixel]!
      if (!strength) continue
      const weight = strength * strength * strength * strength
      const colour = REGION_COLOURS[region]!
      red += colour[0] * weight
      green += colour[1] * weight
      blue += colour[2] * weight
      total += weight
      if (2 * strength - plain <= leads[region]!) continue
      leads[region] = 2 * strength - plain
      hearts[region] = { x: (pixel % width) / PIXELS_A_SQUARE, y: pixel / width / PIXELS_A_SQUARE }
    }
    bytes[pixel * 4] = red / total
    bytes[pixel * 4 + 1] = green / total
    bytes[pixel * 4 + 2] = blue / total
    bytes[pixel * 4 + 3] = 255 * plain * 1.4
  }
  const picture = new OffscreenCanvas(width, height)
  picture.getContext('2d')?.putImageData(image, 0, 0)
  return { picture, hearts }
}
