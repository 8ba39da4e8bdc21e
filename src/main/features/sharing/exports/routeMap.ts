import { uniqBy } from 'es-toolkit'
import type { Element, ElementContent, Properties } from 'hast'
import type { Leg, Stop } from './tree'

export const element = (
  tagName: string,
  properties: Properties,
  ...children: (ElementContent | string)[]
): Element => ({
  type: 'element',
  tagName,
  properties,
  children: children.map((child) => (typeof child === 'string' ? { type: 'text', value: child } : child)),
})

const WIDTH = 320
const HEIGHT = 180
const MARGIN = 28
const GRID = 20
const LETTER = 5.6
const LINE = 12

/** A small chart of a session's jumps, to scale. It shows no system but their ends. */
export function routeMap(legs: Leg[]): Element {
  const stops = uniqBy(
    legs.flatMap(({ from, to }) => [from, to]),
    ({ ref }) => ref,
  )
  const extent = (axis: 'x' | 'y') => {
    const low = Math.min(...stops.map((stop) => stop[axis]))
    const high = Math.max(...stops.map((stop) => stop[axis]))
    return { middle: (low + high) / 2, size: Math.max(high - low, 0.01) }
  }
  const across = extent('x')
  const down = extent('y')
  const scale = Math.min((WIDTH - 3 * MARGIN) / across.size, (HEIGHT - 2 * MARGIN) / down.size)
  const at = ({ x, y }: Stop) => ({
    x: Math.round(WIDTH / 2 + (x - across.middle) * scale),
    y: Math.round(HEIGHT / 2 + (y - down.middle) * scale),
  })

  const courses = legs.flatMap((leg) => {
    const from = at(leg.from)
    const to = at(leg.to)
    const turn = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI)
    const transform = `translate(${Math.round(from.x * 0.4 + to.x * 0.6)} ${Math.round(from.y * 0.4 + to.y * 0.6)}) rotate(${turn})`
    return [
      element('path', {
        className: [leg.underWay ? 'course-ahead' : 'course'],
        d: `M${from.x} ${from.y}L${to.x} ${to.y}`,
      }),
      element('path', { className: ['arrow'], d: 'M4 0L-4 3.5V-3.5Z', transform }),
    ]
  })

  const taken: { x: number; y: number; half: number }[] = []
  const marks = stops.flatMap((stop) => {
    const { x, y } = at(stop)
    const name = [...stop.name].length > 28 ? `${[...stop.name].slice(0, 27).join('')}…` : stop.name
    const half = (name.length * LETTER) / 2
    // A label that has no free place is left out: the list beside the map names every stop.
    const spot = (y > HEIGHT / 2 ? [y + 16, y - 9] : [y - 9, y + 16])
      .map((y) => ({ x: Math.round(Math.min(Math.max(x, half + 4), WIDTH - half - 4)), y, half }))
      .find((own) =>
        taken.every((other) => Math.abs(other.y - own.y) >= LINE || Math.abs(other.x - own.x) >= other.half + half),
      )
    if (spot) taken.push(spot)
    return [
      element('circle', { cx: `${x}`, cy: `${y}`, r: '3.5' }),
      ...(spot ? [element('text', { x: `${spot.x}`, y: `${spot.y}` }, name)] : []),
    ]
  })

  const rules = (length: number, rule: (at: number) => string) =>
    Array.from({ length: length / GRID - 1 }, (_, index) => rule((index + 1) * GRID)).join('')
  const grid = rules(WIDTH, (x) => `M${x} 0V${HEIGHT}`) + rules(HEIGHT, (y) => `M0 ${y}H${WIDTH}`)
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', ariaLabel: 'Route map' }
  return element('svg', frame, element('path', { className: ['grid'], d: grid }), ...courses, ...marks)
}
