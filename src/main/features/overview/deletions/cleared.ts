// What a deletion takes from the rows that stay.
import { difference } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { count } from '../../../rules/words'
import type { RowChange } from '../../../store'
import { actorRows } from '../../cast/actors'
import { laneRows } from '../../world/atlas'

/** References that are emptied when what they name is deleted: the table, the column, and the phrase for so many. */
const REFERENCES: [string, string, (rows: number) => string][] = [
  ['actors', 'aboard_id', (rows) => `the ${rows > 1 ? 'places' : 'place'} of ${rows} aboard`],
  ['stays', 'carrier_id', (rows) => `the carrier of ${count(rows, 'recorded stop')}`],
  ['trainings', 'bond_id', (rows) => `the teacher of ${count(rows, 'lesson')}`],
  ['sojourns', 'carrier_id', (rows) => `the ship of ${count(rows, 'recorded stay')}`],
  ['sojourns', 'place_id', (rows) => `the place of ${count(rows, 'recorded stay')}`],
  ['scenes', 'encounter_id', (rows) => `the fight of ${count(rows, 'scene')}`],
  ['trips', 'astrogator_id', (rows) => `the astrogator of ${count(rows, 'trip')}`],
  ['places', 'system_id', (rows) => `the system of ${count(rows, 'place')}`],
]

const listIn = (cell: unknown) => JSON.parse(String(cell)) as string[]

function featsLost(ctx: ReadCtx, [table, id, before, after]: RowChange): string[] {
  const actor = table === 'actors' && before?.feats && after?.feats && actorRows.find(ctx, id)
  if (!actor) return []
  return difference(listIn(before.feats), listIn(after.feats)).map((feat) => `${actor.name}’s ${feat} feat`)
}

/** A weapon in hand takes its attack with it. */
function attackLost(ctx: ReadCtx, [table, , before, after]: RowChange): string[] {
  const actor = table === 'items' && !after && before?.in_hand && actorRows.find(ctx, Number(before.actor_id))
  return actor ? [`${actor.name}’s attack with it`] : []
}

function stopsLost(ctx: ReadCtx, [table, id, , after]: RowChange): string[] {
  const lane = table === 'lanes' && after?.system_ids && laneRows.find(ctx, id)
  return lane ? [`its stop on the lane “${lane.name}”`] : []
}

export function nameClearedValues(ctx: ReadCtx, changes: readonly RowChange[]): string[] {
  const references = REFERENCES.flatMap(([table, column, phrase]) => {
    const emptied = changes.filter(
      ([changed, , before, after]) => changed === table && before?.[column] && after?.[column] === null,
    )
    return emptied.length ? [phrase(emptied.length)] : []
  })
  return [
    ...changes.flatMap((change) => [...featsLost(ctx, change), ...attackLost(ctx, change), ...stopsLost(ctx, change)]),
    ...references,
  ]
}
