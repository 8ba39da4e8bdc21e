// The kinds of setting. Each makes the schema and the control from one declaration.
import { range } from 'es-toolkit'
import { z } from 'zod'
import { input } from '../../../core'
import type { RuleId } from '../../../rules/ruleIds'

export type SettingValue = boolean | string | number

interface Wording {
  label: string
  /** The rule on whose page it is shown. A setting with none is about the table, and is no house rule. */
  rule?: RuleId
  /** Shown under it on the Settings screen. */
  hint?: string
}

export interface Setting<Value extends SettingValue = SettingValue> extends Wording {
  default: Value
  schema: z.ZodType<Value, Value>
  /** Without choices, it is a check box. */
  choices?: { value: Value; label: string }[]
  /** The rules that are off while it is. */
  switches?: RuleId[]
}

export const yesOrNo = (setting: Wording & { default: boolean }): Setting<boolean> => ({
  ...setting,
  schema: z.boolean(),
})

/** Turns whole rules off. It is on by default, and shown on the page of each. */
export const ruleSwitch = ({ label, rules }: { label: string; rules: [RuleId, ...RuleId[]] }): Setting<boolean> => ({
  ...yesOrNo({ label, rule: rules[0], default: true }),
  switches: rules,
})

/** `choices` gives the label of each value. */
export function oneOf<Value extends string>(
  setting: Wording & { choices: Record<Value, string>; default: NoInfer<Value> },
): Setting<Value> {
  const values = Object.keys(setting.choices) as Value[]
  const choices = values.map((value) => ({ value, label: setting.choices[value] }))
  return { ...setting, choices, schema: z.enum(values) }
}

export const hourOfDay = (setting: Wording & { default: number }): Setting<number> => ({
  ...setting,
  choices: range(24).map((hour) => ({ value: hour, label: `${String(hour).padStart(2, '0')}:00` })),
  schema: input.whole(0, 23),
})
