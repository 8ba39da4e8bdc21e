// What the player screen shows.
import { z } from 'zod'
import { command, input, playersQuery, query, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { records } from '../../../store'
import { nextPublicEvents } from '../../journal/events'
import { chartOf } from '../../world/atlas'
import { momentsOf, nowOf } from '../../campaign/calendar'
import { campaignName } from '../../campaign/settings'
import { groupOfFight, openEncounters, playersOrder } from '../../combat/encounters'
import { noteRows, pageFor } from '../../journal/notes'
import { isWithheld, setSecret, viewerFor } from '../../campaign/secrets'
import { isAhead } from './notYet'
import { playersShips } from './ships'
import { handouts } from './tables'

const handoutRows = records(handouts, 'handout')

function handoutOf(ctx: ReadCtx) {
  const noteId = handoutRows.find(ctx, 1)?.noteId
  const page = noteId ? pageFor(ctx, noteId, viewerFor(ctx, 'players')) : undefined
  return page ?? null
}

export const screenApi = {
  'players.table': playersQuery({}, (ctx) =>
    viewerFor(ctx, 'players').sees({
      campaign: campaignName(ctx),
      now: momentsOf(ctx)(nowOf(ctx)),
      ships: playersShips(ctx),
      events: nextPublicEvents(ctx, 3),
      fights: openEncounters(ctx)
        .filter((encounter) => encounter.status === 'running' && !isAhead(ctx, groupOfFight(ctx, encounter)))
        .map((encounter) => playersOrder(ctx, encounter))
        .filter(({ order }) => order.length),
    }),
  ),

  'players.chart': playersQuery({}, (ctx) => viewerFor(ctx, 'players').sees(chartOf(ctx, 'players'))),

  'players.handout': playersQuery({}, handoutOf),

  /** For the GM: the title of what is being shown. */
  'players.showing': query({}, (ctx) => {
    const page = handoutOf(ctx)
    return page ? { noteId: handoutRows.get(ctx, 1).noteId, title: page.title } : null
  }),

  /** Showing a note reveals it, though not its secret passages. Null takes the handout down. */
  'players.show': command('Show a handout', { noteId: z.nullable(input.id) }, (ctx, { noteId }) => {
    handoutRows.remove(ctx, 1)
    if (!noteId) return
    ctx.step.about = noteRows.get(ctx, noteId).title
    setSecret(ctx, `note:${noteId}`, false)
    if (isWithheld(ctx, `note:${noteId}`))
      throw new Refusal('That note is on a secret record. Reveal the record first.')
    handoutRows.add(ctx, { id: 1, noteId })
  }),
}
