import { sumBy } from 'es-toolkit'
import type { RuleId } from './ruleIds'

export interface Line {
  source: string
  value: number
  /** The id of the rule behind this line, such as `A3`. */
  rule?: RuleId
  /** Bonuses of one type do not stack, and nor do its penalties. Dodge bonuses are the exception (G9). */
  type?: string
  /** Why the line did not count. */
  ignored?: string
}

/** A derived number, with how it came about. */
export interface Working {
  total: number
  lines: Line[]
}

/** The GM's say over a number: lines to add, or a result that replaces it. */
export interface Adjustment {
  lines?: { source: string; value: number }[]
  overrule?: number
}

export function work(lines: readonly Line[], { lines: added = [], overrule }: Adjustment = {}): Working {
  const all: Line[] = [...lines, ...added]
  const settled = all.map((line) => {
    if (!line.type || line.type === 'dodge' || line.ignored) return line
    const rivals = all.filter((each) => each.type === line.type && !each.ignored && each.value < 0 === line.value < 0)
    const best = rivals.reduce((a, b) => (Math.abs(b.value) > Math.abs(a.value) ? b : a))
    return best === line ? line : { ...line, ignored: `does not stack with ${best.source}` }
  })
  const total = sumBy(settled, (line) => (line.ignored ? 0 : line.value))
  if (overrule === undefined || overrule === total) return { total, lines: settled }
  return { total: overrule, lines: [...settled, { source: 'Overruled by the GM', value: overrule - total }] }
}

/** A line, or none where it would add nothing. */
export const lineIf = (source: string, value: number | null | undefined, rule?: RuleId): Line[] =>
  value ? [{ source, value, rule }] : []
