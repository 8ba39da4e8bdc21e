import { z } from 'zod'
import { command, type Ctx, input, say, telling } from '../../../core'
import type { Working } from '../../../rules/working'
import { entry, noteText, writeNote } from '../log'
import { readRoll, roll } from './roll'

const rolled = entry<{ notation: string; total: number }, { working: Working }>('dice.rolled', {
  topic: 'roll',
  text: ({ notation, total }) => say`Rolled ${notation}: ${total}.`,
})

function rollAloud(ctx: Ctx, typed: string | number, secret: boolean, field: string): { total: number } {
  const notation = readRoll(typed, field)
  const { total, working } = roll(ctx, { key: 'roll', title: `Roll ${notation.text}`, notation })
  ctx.step.label = `Roll ${notation.text}`
  telling(ctx, { secret }, () => rolled(ctx, { notation: notation.text, total }, { working }))
  return { total }
}

/** Nothing but dice, numbers and signs. `2d` is one too, so that it is refused and not kept as a note. */
export const looksLikeRoll = (text: string) => /^[\d\sdk%x×*()+−-]+$/i.test(text) && /\dd|d[\d%]/i.test(text)

const secret = z.boolean().default(true)

export const diceApi = {
  'dice.roll': command('Roll', { notation: input.typed, secret }, (ctx, { notation, secret }) =>
    rollAloud(ctx, notation, secret, 'notation'),
  ),

  /** The line under the live log, which takes a note or a roll. */
  'log.type': command('Note', { text: noteText, secret }, (ctx, { text, secret }) =>
    looksLikeRoll(text) ? rollAloud(ctx, text, secret, 'text') : writeNote(ctx, text, secret),
  ),
}
