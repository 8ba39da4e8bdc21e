import { type ReadCtx, type Ref, say } from '../../../core'
import { isYetToHappen, momentsOf } from '../../campaign/calendar'
import { type Particular, recordAt } from '../../campaign/records'
import { isSecret } from '../../campaign/secrets'
import { type Tie, tiesOf } from './tie'

/** What a record's ties are listed under, from each end. */
const HEADINGS = {
  member: { owner: 'Members', other: 'Member of' },
  holding: { owner: 'Holdings', other: 'Held by' },
  relationship: { owner: 'Relationships', other: 'Relationships' },
}

function tieView(ctx: ReadCtx, tie: Tie, from: Ref) {
  const { id, kind, role } = tie
  const end = tie.owner === from ? ('owner' as const) : ('other' as const)
  const far = recordAt(ctx, end === 'owner' ? tie.other : tie.owner)!
  const ref: Ref = `tie:${id}`
  const moment = momentsOf(ctx)
  return {
    id,
    ref,
    kind,
    role,
    end,
    far,
    heading: HEADINGS[kind][end],
    text: kind === 'relationship' && end === 'other' ? say`${far}’s ${role}` : say`${far}${role && `, ${role}`}`,
    since: moment(tie.since).day,
    until: tie.until === null ? null : moment(tie.until).day,
    secret: isSecret(ctx, ref),
  }
}

const endedLast = (ctx: ReadCtx, ref: Ref) =>
  tiesOf(ctx, ref).sort((a, b) => Number(a.until !== null) - Number(b.until !== null))

/** A record's ties as its own page words them, with those that have ended last. */
export const tieViews = (ctx: ReadCtx, ref: Ref) => endedLast(ctx, ref).map((tie) => tieView(ctx, tie, ref))

export const tieParticulars = (ctx: ReadCtx, ref: Ref): Particular[] =>
  endedLast(ctx, ref).map((tie) => {
    // T5: for a group that is behind, it has not ended yet.
    const lasts = tie.until === null || isYetToHappen(ctx, tie.until)
    const { heading, text, until, ref: source } = tieView(ctx, tie, ref)
    return { label: heading, text: say`${text}${!lasts && ` (until ${until})`}`, onCard: lasts, source, at: tie.since }
  })
