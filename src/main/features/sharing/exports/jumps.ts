// A session's jumps. They are found from the lines that the audience may read, so a hidden line hides its jump.
import { and, eq } from 'drizzle-orm'
import { type ReadCtx, say, type Sentence } from '../../../core'
import { param, prepared } from '../../../store'
import { systemRows, where } from '../../world/atlas'
import { trips } from '../../travel/trips'
import type { Line, Source } from './sources'
import { type Leg, namesIn } from './tree'
import { idIn } from '../../campaign/records'
import { viewerFor } from '../../campaign/secrets'

const ENDINGS: Record<string, string> = {
  'trip.arrived': '',
  'trip.offCourse': ', off course',
  'trip.droppedOut': ', out of hyperspace early',
}

const tripBy = (moment: typeof trips.endsAt | typeof trips.departsAt) =>
  prepared((db) =>
    db
      .select({
        id: trips.id,
        shipId: trips.shipId,
        fromId: trips.fromId,
        toId: trips.toId,
        endedInId: trips.endedInId,
      })
      .from(trips)
      .where(and(eq(moment, param('at')), eq(trips.shipId, param('shipId')))),
  )

const endingAt = tripBy(trips.endsAt)
const departingAt = tripBy(trips.departsAt)

function legOf(ctx: ReadCtx, source: Source, line: Line): Leg | undefined {
  const [ship] = namesIn(line.text)
  if (!ship?.ref.startsWith('ship:') || line.kind === 'trip.failed') return
  const shipId = idIn(ship.ref)
  const ended = line.kind in ENDINGS
  const trip = (ended ? endingAt : departingAt)(ctx.db).all({ shipId, at: line.when.at }).at(-1)
  const course = trip && source.course(ctx, trip, ended)
  const stop = (id: number) => {
    const system = systemRows.get(ctx, id)
    return { ...viewerFor(ctx, source.audience).sees(where(system)), x: system.x, y: system.y }
  }
  return course && { from: stop(course.fromId), to: stop(course.toId), underWay: !ended }
}

export function jumpsIn(ctx: ReadCtx, source: Source, lines: Line[]): { line: Line; text: Sentence; leg?: Leg }[] {
  const told: Line[] = []
  for (const line of lines) {
    if (line.kind in ENDINGS) {
      const ship = namesIn(line.text)[0]?.ref
      const start = told.findLastIndex(({ kind, text }) => kind === 'trip.departed' && namesIn(text)[0]?.ref === ship)
      if (start >= 0) told.splice(start, 1)
    }
    if (line.kind in ENDINGS || line.kind === 'trip.departed' || line.kind === 'trip.failed') told.push(line)
  }
  return told.map((line) => {
    const leg = legOf(ctx, source, line)
    const how = ENDINGS[line.kind] ?? ', still under way'
    return { line, leg, text: leg ? say`${namesIn(line.text)[0]}: ${leg.from} → ${leg.to}${how}` : line.text }
  })
}
