import { command, type Command } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import type { RowChange } from '../../../store'
import type { RowImages } from '../../../store/rowImages'
import { nowOf } from '../calendar'
import { runningSession } from '../log'

/** An import is not run again, since its files may have changed or gone. The rows that it wrote are written again. */
export const carrying = (images: RowImages, changes: readonly RowChange[]): Command =>
  command('Import', {}, (ctx) => {
    const filing = { at: nowOf(ctx), session_id: runningSession(ctx)?.id ?? null }
    const refiled = changes.map(([table, id, before, after]): RowChange => {
      const isNewLine = table === 'entries' && !before
      return [table, id, before, isNewLine ? { ...after, ...filing } : after]
    })
    if (!images.applyIfTheyFit(refiled)) throw new Refusal('What it brought in no longer fits the campaign.')
  })
