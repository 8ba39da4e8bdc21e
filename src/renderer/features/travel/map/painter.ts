import type { ZoomTransform } from 'd3-zoom'
import { LabelRoom } from './labels'
import type { Point } from './scene'

const COLOURS = ['ground', 'text', 'muted', 'line', 'edge', 'accent', 'secret', 'good', 'warn', 'risk', 'bad'] as const

export type Palette = Record<(typeof COLOURS)[number], string>

/** A canvas cannot read the theme's variables, so they are resolved through an element. */
export function paletteOf(element: HTMLElement): Palette {
  const resolved = COLOURS.map((name) => {
    element.style.color = `var(--${name})`
    return [name, getComputedStyle(element).color]
  })
  return Object.fromEntries(resolved) as Palette
}

export interface Stroke {
  colour: string
  width?: number
  alpha?: number
  dash?: number[]
}

const FONTS = {
  plain: '11px "Inter Variable"',
  bold: '600 12px "Inter Variable"',
  lane: 'italic 11px "Inter Variable"',
  region: '600 12px "Oxanium Variable"',
}

const widths = new Map<string, number>()

/** Draws one frame in the galaxy's coordinates. */
export class Painter {
  private readonly room: LabelRoom
  private font = ''

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly view: ZoomTransform,
    readonly size: { width: number; height: number },
    readonly palette: Palette,
  ) {
    this.room = new LabelRoom(size.width, size.height)
    pen.lineJoin = pen.lineCap = 'round'
    pen.textBaseline = 'middle'
  }

  at({ x, y }: Point): [number, number] {
    return [this.view.applyX(x), this.view.applyY(y)]
  }

  sees({ x, y }: Point): boolean {
    const left = this.view.applyX(x)
    const top = this.view.applyY(y)
    return left > -10 && top > -10 && left < this.size.width + 10 && top < this.size.height + 10
  }

  private stroke({ colour, width = 1, alpha = 1, dash = [] }: Stroke): void {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha })
    this.pen.setLineDash(dash)
    this.pen.stroke()
    this.pen.globalAlpha = 1
  }

  line(points: readonly Point[], style: Stroke): void {
    this.pen.beginPath()
    for (const point of points) this.pen.lineTo(...this.at(point))
    this.stroke(style)
  }

  ring(point: Point, radius: number, style: Stroke): void {
    this.pen.beginPath()
    this.pen.arc(...this.at(point), radius, 0, 2 * Math.PI)
    this.stroke(style)
  }

  /** Small ones are squares of whole pixels, which nobody can tell from circles and which draw several times faster. */
  dots(points: readonly Point[], radius: number, colour: string, alpha = 1): void {
    const { pen, view } = this
    const side = Math.round(radius * 2)
    Object.assign(pen, { fillStyle: colour, globalAlpha: alpha })
    for (const point of points) {
      const x = view.applyX(point.x)
      const y = view.applyY(point.y)
      if (radius < 1.6) pen.fillRect(Math.round(x - radius), Math.round(y - radius), side, side)
      else {
        pen.beginPath()
        pen.arc(x, y, radius, 0, 2 * Math.PI)
        pen.fill()
      }
    }
    pen.globalAlpha = 1
  }

  keepClear(point: Point): void {
    this.room.claim(...this.at(point), 0, 0)
  }

  /** Writes beside a point, on whichever side has room, and says whether it did. `air` keeps others further off. */
  label(
    text: string,
    point: Point,
    colour: string,
    font: keyof typeof FONTS,
    { gap = 6, air = 0, lift = 0, halo = font === 'bold' } = {},
  ): boolean {
    const { pen } = this
    if (this.font !== font) pen.font = FONTS[(this.font = font) as keyof typeof FONTS]
    const key = font + text
    const width = widths.get(key) ?? widths.set(key, pen.measureText(text).width).get(key)!
    const x = this.view.applyX(point.x)
    const y = this.view.applyY(point.y) - lift
    const sides = gap ? [x + gap, x - gap - width] : [x - width / 2]
    const left = sides.find((side) => this.room.claim(side - air, y - 6 - air, width + 2 * air, 12 + 2 * air))
    if (left === undefined) return false
    if (halo) {
      Object.assign(pen, { strokeStyle: this.palette.ground, lineWidth: 3 })
      pen.setLineDash([])
      pen.strokeText(text, left, y)
    }
    pen.fillStyle = colour
    pen.fillText(text, left, y)
    return true
  }
}
