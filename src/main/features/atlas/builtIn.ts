import atlas from '../../../../resources/atlas.json'
import type { Ctx } from '../../core'
import { gridOf, placeSystem, type Point, readGrid } from '../../rules/galaxy'
import { type Region, REGIONS } from '../../rules/regions'
import { addSystem, laneRows, systemNamed } from './systems'

/** A new campaign starts with its own copy of the atlas, which the GM is free to change. */
export function chartGalaxy(ctx: Ctx): void {
  const listed = REGIONS.flatMap((region: Region) =>
    atlas.systems[region].map(([name = '', grid = '', sector]) => ({ name, region, sector, grid })),
  )
  const placed: Point[] = []
  for (const { grid, ...system } of listed) {
    const neighbours = placed.filter((other) => gridOf(other) === grid)
    const spot = placeSystem(system.name, system.region, readGrid(grid), neighbours)
    placed.push(spot)
    addSystem(ctx, { ...system, ...spot })
  }
  for (const [name, stops] of Object.entries(atlas.lanes)) {
    laneRows.add(ctx, { name, systemIds: stops.flatMap((stop) => systemNamed(ctx, stop)?.id ?? []) })
  }
}
