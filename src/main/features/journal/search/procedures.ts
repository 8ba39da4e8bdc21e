import { input, query } from '../../../core'
import { queryWords } from '../../../rules/searchWords'
import { readOrders } from '../../campaign/orders'
import { rulesMatching } from '../rulebook'
import { findLines, findRecords } from './finding'

export const searchApi = {
  /**
   * Records, rules and the newest log lines that have every word, and whatever the text would do as a command.
   * `limit` counts the lines. `more` says of each list whether it was cut short.
   */
  'search.find': query(
    {
      text: input.line,
      limit: input.whole(1, 500).default(50),
      recordLimit: input.whole(1, 500).default(10),
      ruleLimit: input.whole(1, 500).default(4),
    },
    (ctx, { text, limit, recordLimit, ruleLimit }) => {
      const words = queryWords(text)
      const records = words.length ? findRecords(ctx, words, recordLimit + 1) : []
      const rules = words.length ? rulesMatching(text) : []
      const lines = words.length ? findLines(ctx, words, limit + 1) : []
      return {
        ...readOrders(ctx, text),
        records: records.slice(0, recordLimit),
        rules: rules.slice(0, ruleLimit),
        lines: lines.slice(0, limit),
        more: { records: records.length > recordLimit, rules: rules.length > ruleLimit, lines: lines.length > limit },
      }
    },
  ),
}
