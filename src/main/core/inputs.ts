// The shapes of input that many procedures share, with messages fit to show beside a field.
import { z } from 'zod'
import { Refusal } from '../rules/refusal'
import { grouped } from '../rules/words'

export const LIMITS = { name: 120, line: 500, prose: 200_000, list: 500 }

const upTo = (length: number) =>
  z.string('Type some text.').max(length, `This can be at most ${grouped(length)} characters.`)

const oneLine = (length: number) => upTo(length).overwrite((text) => text.replace(/\s+/g, ' ').trim())

export const name = oneLine(LIMITS.name).min(1, 'A name is needed.')

export const line = oneLine(LIMITS.line)

export const filledLine = line.min(1, 'This cannot be empty.')

export const prose = upTo(LIMITS.prose)

export const id = z.int('Choose one.').positive('Choose one.')

export const several = <S extends z.ZodType>(item: S, most = LIMITS.list) =>
  z.array(item).max(most, `There can be at most ${most} of these.`)

export const ids = several(id).overwrite((all) => [...new Set(all)])

export function whole(min: number, max: number) {
  const range = `Use a whole number from ${grouped(min)} to ${grouped(max)}.`
  // One call to `check`, since each link of a chain copies the schema, and there are hundreds to make at launch.
  return z.int(range).check(z.gte(min, range), z.lte(max, range))
}

export const modifier = whole(-200, 200)

/** Text as the GM would type it, such as `2d6+3`, `8h` or a date; a number stands for itself. */
export const typed = z.union([z.number(), z.string()], 'This cannot be empty.')

export const adjustment = z.strictObject({
  lines: several(z.strictObject({ source: name, value: modifier }), 20).optional(),
  overrule: whole(-1000, 1000).optional(),
})

export const page = { offset: whole(0, 1e9).default(0), limit: whole(1, 10_000).default(100) }

/** Validates input. A refusal names the first faulty field, or else `field`. */
export function readInput<S extends z.ZodType>(schema: S, input: unknown, field?: string): z.output<S> {
  const result = schema.safeParse(input, { jitless: true })
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new Refusal(issue?.message ?? 'That cannot be used.', field ?? (issue?.path.join('.') || undefined))
}
