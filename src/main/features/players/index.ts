// The one projection. Player windows and players' exports receive these types and nothing else.
import { playersQuery, type ReadCtx } from '../../core'
import { theParty, who } from '../actors'
import { momentsOf, nowOf } from '../calendar'
import { campaignName } from '../campaign'
import { logFilter, playersLines } from '../log'
import { isSecret } from '../secrets'

export { type PlayersLine, playersLines } from '../log'

const partyNames = (ctx: ReadCtx) =>
  theParty(ctx)
    .filter((actor) => !isSecret(ctx, who(actor).ref))
    .map(({ name }) => name)

export const playersApi = {
  'players.log': playersQuery(logFilter, playersLines),

  'players.table': playersQuery({}, (ctx) => ({
    campaign: campaignName(ctx),
    now: momentsOf(ctx)(nowOf(ctx)),
    party: partyNames(ctx),
  })),
}
export * from './recap'
