import { sortBy, uniqBy } from 'es-toolkit'
import Queue from 'tinyqueue'
import { distance, type Point } from './galaxy'

export type Stop = Point & { id: number }

/** In squares: what each further plot is worth avoiding, and how much worse open space is than a lane. */
const COST = { leg: 1.5, offLane: 3 }

/** How many of the nearest lane systems a system off the lanes is tried against. */
const ON_RAMPS = 4

/**
 * The stops of the best way along the lanes, ending with `to`. A run along one lane is one jump (A2), so the stops are
 * where the ship joins, changes or leaves a lane.
 */
export function alongLanes(lanes: readonly Stop[][], from: Stop, to: Stop): Stop[] | undefined {
  const lanesAt = Map.groupBy(
    lanes.flatMap((lane) => lane.map((stop, index) => ({ stop, lane, index }))),
    ({ stop }) => stop.id,
  )
  const everyStop = uniqBy(lanes.flat(), ({ id }) => id)
  const ramps = (end: Stop) =>
    lanesAt.has(end.id) ? [] : sortBy(everyStop, [(stop) => distance(stop, end)]).slice(0, ON_RAMPS)
  const joins = ramps(from)
  const exits = ramps(to)

  function* hops(here: Stop): Generator<[Stop, number]> {
    if (here === from) for (const stop of joins) yield [stop, distance(here, stop) * COST.offLane]
    if (exits.some(({ id }) => id === here.id)) yield [to, distance(here, to) * COST.offLane]
    for (const { lane, index } of lanesAt.get(here.id) ?? []) {
      for (const onward of [lane.slice(index + 1), lane.slice(0, index).reverse()]) {
        let length = 0
        for (const [step, stop] of onward.entries()) yield [stop, (length += distance(onward[step - 1] ?? here, stop))]
      }
    }
  }

  const cheapest = new Map([[from.id, 0]])
  const queue = new Queue([{ at: from, cost: 0, stops: [] as Stop[] }], (a, b) => a.cost - b.cost)
  for (let way = queue.pop(); way; way = queue.pop()) {
    if (way.at.id === to.id) return way.stops
    if (way.cost > (cheapest.get(way.at.id) ?? Infinity)) continue
    for (const [at, length] of hops(way.at)) {
      const cost = way.cost + length + COST.leg
      if (cost >= (cheapest.get(at.id) ?? Infinity)) continue
      cheapest.set(at.id, cost)
      queue.push({ at, cost, stops: [...way.stops, at] })
    }
  }
  return undefined
}
