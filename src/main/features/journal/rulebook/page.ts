import { grouped } from '../../../rules/words'
import type { ReadCtx } from '../../../core'
import type { Settings, Switch } from '../../../rules/settings'

export interface RuleTable {
  head: string[]
  rows: (string | number)[][]
}

export interface Rule {
  id: string
  title: string
  text: string
  /** What Starlane decides where the rules are silent. */
  rulings?: string[]
  /** Where a GM meets it in the app. */
  where: string
  switchedBy?: Switch
  /** The choices between its contested readings. */
  settings?: (keyof Settings)[]
  tables?: (ctx: ReadCtx) => RuleTable[]
}

export interface RuleGroup {
  name: string
  rules: Rule[]
}

export const switchedBy = (name: Switch, rules: Rule[]): Rule[] => rules.map((rule) => ({ ...rule, switchedBy: name }))

export const table = (head: string[], rows: RuleTable['rows']): RuleTable => ({ head, rows })

export const numberText = (value: number): string => grouped(value).replace('-', '−')

/** The whole numbers from `from` up to where the next band starts. */
export function bandText(from: number, next?: number): string {
  if (next === undefined) return `${numberText(from)} or more`
  if (from === -Infinity) return `${numberText(next - 1)} or less`
  return `${numberText(from)} to ${numberText(next - 1)}`
}
