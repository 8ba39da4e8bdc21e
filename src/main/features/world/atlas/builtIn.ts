import atlas from '../../../../../resources/atlas.json'
import type { Ctx } from '../../../core'
import { gridOf, placeSystem, type Point, readGrid, straighten } from '../../../rules/galaxy'
import { REGIONS } from '../../../rules/regions'
import { addSystem, laneRows } from './systems'

/** A new campaign starts with its own copy of the atlas, which the GM is free to change. */
export function chartGalaxy(ctx: Ctx): void {
  const listed = REGIONS.flatMap((region) =>
    atlas.systems[region].map(([name = '', grid = '', sector]) => ({ name, region, sector, grid })),
  )
  const spots = new Map<string, Point>()
  function place({ name, region, grid }: (typeof listed)[number]): void {
    const neighbours = [...spots.values()].filter((other) => gridOf(other) === grid)
    if (!spots.has(name)) spots.set(name, placeSystem(name, region, readGrid(grid), neighbours))
  }
  // The lanes are laid first, and the other systems keep clear of their stops.
  const lanes = Object.entries(atlas.lanes)
  listed.filter(({ name }) => lanes.some(([, stops]) => stops.includes(name))).forEach(place)
  straighten(lanes.map(([, stops]) => stops.map((name) => spots.get(name)!)))
  listed.forEach(place)

  const ids = new Map(
    listed.map((system) => [system.name, addSystem(ctx, { ...system, ...spots.get(system.name), placing: 'rough' })]),
  )
  for (const [name, stops] of lanes) laneRows.add(ctx, { name, systemIds: stops.map((stop) => ids.get(stop)!) })
}

/** The built-in lanes, with their stops. */
export const BUILT_IN_LANES: ReadonlyMap<string, readonly string[]> = new Map(Object.entries(atlas.lanes))
