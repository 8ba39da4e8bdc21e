import type { Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import type { Named, ReadCtx, Ref } from '../../core'
import { records } from '../../store'
import { notes } from './tables'

export { notes }

export const noteRows = records(notes, 'note')

export type Audience = 'gm' | 'players'

/**
 * Markdown as a tree. A mention is a `link` whose url is a ref, with the record's present name; a picture is an
 * `image` whose url is `picture:<hash>`; a secret passage is a `blockquote` or an `emphasis` with `data.secret`.
 * There are no `html` nodes. For players, secret passages and mentions of secret records are gone.
 */
export const markdownFor = (_ctx: ReadCtx, text: string, _audience: Audience): Root => fromMarkdown(text)

export interface Page {
  id: number
  ref: Ref
  title: string
  kind: string
  tags: string[]
  about: Named | null
  secret: boolean
  tree: Root
}

/** Nothing, where the audience may not know of it. */
export const pageFor = (_ctx: ReadCtx, _id: number, _audience: Audience): Page | undefined => undefined

export const lookUpNote = (): Named[] => []
export function onRecordRemoved(): void {}
export const notesApi = {}
