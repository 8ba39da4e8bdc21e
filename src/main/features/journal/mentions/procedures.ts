import { input, query } from '../../../core'
import { linked, refInput } from '../../campaign/records'
import { viewerFor } from '../../campaign/secrets'
import { mentionedIn } from './finding'

export const mentionsApi = {
  'mentions.list': query({ ref: refInput, limit: input.page.limit }, (ctx, { ref, limit }) =>
    mentionedIn(ctx, ref, limit),
  ),

  /** Plain text as a sentence for the GM, in which each mention is its record, under its present name. */
  'mentions.read': query({ text: input.prose }, (ctx, { text }) => linked(text, viewerFor(ctx, 'gm').mention)),
}
