// Orders: what the GM does often, typed as one line. Each feature declares its own, in its orders.ts.
import type { z } from 'zod'
import { type ReadCtx, survey } from '../../../core'
import { Refusal } from '../../../rules/refusal'

/** A command with its input, ready to run. */
export interface Order {
  name: string
  input: object
  label: string
}

/** Makes orders for one feature's commands, whose names and inputs the compiler then checks. */
export const orderFor =
  <Api extends Record<string, { input: z.ZodType<unknown, object> }>>() =>
  <Name extends keyof Api & string>(name: Name, input: z.input<Api[Name]['input']>, label: string): Order => ({
    name,
    input,
    label,
  })

/** What a half-typed line could become. */
export interface Completion {
  text: string
  /** What is still to be typed. */
  hint: string
}

export interface OrderForm {
  /** The word that it starts with. */
  verb: string
  /** What follows the verb, as in `name amount`. */
  hint: string
  example: string
  /** Whether a line with no verb is this order all the same, as `+8h` is. */
  standsAlone?(text: string): boolean
  /**
   * Each thing that the words after the verb could mean, the likeliest first. `doubt` says why the GM must choose.
   * It refuses words that it cannot read.
   */
  read(ctx: ReadCtx, words: string): { orders: Order[]; doubt?: string }
  /** What unfinished words after the verb could become. */
  complete?(ctx: ReadCtx, words: string): Completion[]
}

export const orderForms = survey<void, OrderForm>('orderForms')

export interface Reading {
  orders: Order[]
  completions: Completion[]
  /** Why the first order is not certain to be the one meant. */
  doubt?: string
  /** Why a line that is meant as an order cannot be read. */
  problem?: string
}

function readAs(ctx: ReadCtx, form: OrderForm, words: string): Reading {
  try {
    return { ...form.read(ctx, words), completions: [] }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const completions = (form.complete?.(ctx, words) ?? []).map(({ text, hint }) => ({
      text: `${form.verb} ${text}`,
      hint,
    }))
    return { orders: [], completions, problem: error.message }
  }
}

/** What a line would do as an order, or could become. */
export function readOrders(ctx: ReadCtx, text: string): Reading {
  const forms = ctx.gather(orderForms, undefined)
  const alone = forms.find((form) => form.standsAlone?.(text))
  if (alone) return readAs(ctx, alone, text)
  const [first = '', ...words] = text.split(' ')
  const typed = first.toLowerCase()
  if (words.length) {
    const form = forms.find(({ verb }) => verb === typed)
    return form ? readAs(ctx, form, words.join(' ')) : { orders: [], completions: [] }
  }
  const begun = forms.filter(({ verb }) => verb.startsWith(typed))
  return { orders: [], completions: begun.map(({ verb, hint }) => ({ text: `${verb} `, hint })) }
}
