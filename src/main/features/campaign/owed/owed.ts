import { type Sentence, survey } from '../../../core'
import type { RuleId } from '../../../rules/ruleIds'

/** Something left open that the GM should not forget. */
export interface Owed {
  rule: RuleId
  text: Sentence
  /** What the Table offers to do about it. */
  action?: { type: 'jump' | 'retrain' | 'vengeance' | 'refund' | 'debt'; id: number }
}

export const owed = survey<null, Owed>('owed')
