import { z } from 'zod'
import { command, input } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { needAlive } from '../actors'
import { characterAt } from '../characters'
import { board, shipAt } from '../ships'
import { postings, type Station } from './tables'
import { at, postingRows, stationsOf } from './stations'

const stationInput = input.line.transform((station) => station as Station)

export const crewApi = {
  /** Null gives the station to unnamed crew. */
  'crew.post': command(
    'Crew a station',
    { shipId: input.id, station: stationInput, actorId: z.nullable(input.id) },
    (ctx, given) => {
      const { station, actorId } = given
      const ship = shipAt(ctx, given.shipId, 'shipId')
      if (!stationsOf(ship).includes(station)) throw new Refusal(`${ship.name} has no such station.`, 'station')
      ctx.db.delete(postings).where(at(ship, station)).run()
      ctx.step.about = ship.name
      if (!actorId) return
      board(ctx, needAlive(characterAt(ctx, actorId, 'actorId'), 'actorId'), ship)
      postingRows.add(ctx, { shipId: ship.id, station, actorId })
    },
  ),
}
