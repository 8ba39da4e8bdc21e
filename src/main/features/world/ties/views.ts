import { type ReadCtx, type Ref, say } from '../../../core'
import { momentsOf } from '../../campaign/calendar'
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

/** A record's ties as its own page words them, with those that have ended last. */
export const tieViews = (ctx: ReadCtx, ref: Ref) =>
  tiesOf(ctx, ref)
    .sort((a, b) => Number(a.until !== null) - Number(b.until !== null))
    .map((tie) => tieView(ctx, tie, ref))

export const tieParticulars = (ctx: ReadCtx, ref: Ref): Particular[] =>
  tieViews(ctx, ref).map(({ heading, text, until, ref: source }) => ({
    label: heading,
    text: say`${text}${until && ` (until ${until})`}`,
    onCard: !until,
    source,
  }))
