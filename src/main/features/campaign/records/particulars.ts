import { type Ref, type Sentence, survey } from '../../../core'

/** One thing that is known of a record, for its card and its exported page. Players get none that names a secret. */
export interface Particular {
  /** Such as “Member of”. Those with one label are listed together. */
  label: string
  text: Sentence
  /** It holds now, and belongs on the card that shows when a name is pointed at. */
  onCard?: boolean
  gmOnly?: boolean
  /** A record, not named in the text, that keeps it from the players while secret. */
  source?: Ref
  /** When it came to be so. While the party is split, players learn of it once the group in play gets there. */
  at?: number
}

export const particulars = survey<Ref, Particular>('particulars')
