import type { Point, Sky } from './scene'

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
export function regionTints({ stars, chart }: Sky): Tints {
  const [width, height] = [chart.grid.columns * PIXELS_A_SQUARE, chart.grid.rows * PIXELS_A_SQUARE]
  const layers = REGION_COLOURS.map(() => new Float32Array(width * height))
  const seen = new Set<number>()
  for (const { x, y, region } of stars) {
    // One system in each half square is enough, which keeps the work level however many there are.
    const cell = (Math.floor(y * 2) * 100 + Math.floor(x * 2)) * 10 + region
    if (seen.has(cell)) continue
    seen.add(cell)
    const [layer, reach] = [layers[region]!, REACH[region]! * PIXELS_A_SQUARE]
    const [cx, cy] = [x * PIXELS_A_SQUARE - 0.5, y * PIXELS_A_SQUARE - 0.5]
    for (let row = Math.max(0, Math.ceil(cy - reach)); row < Math.min(height, cy + reach); row++) {
      for (let column = Math.max(0, Math.ceil(cx - reach)); column < Math.min(width, cx + reach); column++) {
        const near = 1 - ((column - cx) ** 2 + (row - cy) ** 2) / reach ** 2
        if (near > 0) layer[row * width + column]! += near * near
      }
    }
  }

  const image = new ImageData(width, height)
  const hearts: Tints['hearts'] = []
  const leads = REGION_COLOURS.map(() => 0)
  for (let pixel = 0; pixel < width * height; pixel++) {
    let [red, green, blue, total, plain] = [0, 0, 0, 0, 0]
    for (const layer of layers) plain += layer[pixel]!
    if (!plain) continue
    for (let region = 0; region < layers.length; region++) {
      const strength = layers[region]![pixel]!
      const [weight, colour] = [strength ** 4, REGION_COLOURS[region]!]
      red += colour[0] * weight
      green += colour[1] * weight
      blue += colour[2] * weight
      total += weight
      if (2 * strength - plain <= leads[region]!) continue
      leads[region] = 2 * strength - plain
      hearts[region] = { x: (pixel % width) / PIXELS_A_SQUARE, y: pixel / width / PIXELS_A_SQUARE }
    }
    image.data.set([red / total, green / total, blue / total, 255 * Math.min(1, plain * 1.4)], pixel * 4)
  }
  const picture = new OffscreenCanvas(width, height)
  picture.getContext('2d')?.putImageData(image, 0, 0)
  return { picture, hearts }
}
