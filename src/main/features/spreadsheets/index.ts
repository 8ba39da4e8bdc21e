import type { ReadCtx } from '../../core'
import type { Source } from '../importFiles'

/** Whether a file is one for this feature, and not a stat block. */
export const isTable = (_source: Source): boolean => false

/** What importing a file would bring, with its columns guessed. */
export const previewTable = (_ctx: ReadCtx, source: Source) => ({ source: source.source })

export const spreadsheetsApi = {}
