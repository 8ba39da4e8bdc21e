import { query } from '../../../core'
import { refInput } from '../../campaign/records'
import { recordCard } from './card'

export const cardsApi = {
  /** What shows when the GM points at a name. It holds secrets, so the players' window cannot ask for it. */
  'records.card': query({ ref: refInput }, (ctx, { ref }) => recordCard(ctx, ref)),
}
