import type { ReadCtx, Ref } from '../../../core'
import { lookUp, particulars } from '../../campaign/records'
import { isWithheld } from '../../campaign/secrets'
import { firstNoteOn, presentTextOf } from '../notes'

const MOST_UNDER_A_LABEL = 3

const OPENING_LENGTH = 220

/** Enough of a long text for its opening, even if that is full of mentions. */
const READ_LENGTH = 2000

function openingOf(ctx: ReadCtx, markdown = ''): string {
  const letters = [...presentTextOf(ctx, markdown.slice(0, READ_LENGTH))]
  return letters.slice(0, OPENING_LENGTH).join('') + (letters.length > OPENING_LENGTH ? '…' : '')
}

/** Null for a record that has been deleted. */
export function recordCard(ctx: ReadCtx, ref: Ref) {
  const found = lookUp(ctx, ref)
  if (!found) return null
  const { declaration, row } = found
  const page = declaration.page?.describe(row)
  const present = ctx.gather(particulars, ref).filter(({ onCard }) => onCard)
  return {
    ref,
    noun: declaration.noun,
    name: declaration.name(ctx, row),
    secret: isWithheld(ctx, ref),
    portrait: page?.portrait ?? null,
    description: page?.text ?? '',
    particulars: [...Map.groupBy(present, ({ label }) => label)].map(([label, all]) => ({
      label,
      texts: all.slice(0, MOST_UNDER_A_LABEL).map(({ text }) => text),
      more: Math.max(0, all.length - MOST_UNDER_A_LABEL),
    })),
    opening: openingOf(ctx, declaration.search?.describe(row)?.markdown ?? firstNoteOn(ctx, ref)?.body),
  }
}
