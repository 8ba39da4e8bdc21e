// How mentions, pictures and secret passages look while they are edited.
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate, WidgetType } from '@codemirror/view'
import { pictureUrl } from '@/ui/files'
import { secretSpans } from '@main/rules/secretText'

class Token extends WidgetType {
  constructor(
    readonly tag: 'span' | 'img',
    readonly fields: object,
  ) {
    super()
  }

  override eq = (other: Token) => JSON.stringify(other.fields) === JSON.stringify(this.fields)
  override ignoreEvent = () => false
  toDOM = () => Object.assign(document.createElement(this.tag), this.fields)
}

/** Each mention and picture is one piece, which the cursor steps over and Backspace removes whole. */
export function tokens(nameOf: (ref: string) => string | undefined) {
  const matcher = new MatchDecorator({
    regexp:
      /!\[[^[\]]{0,300}\]\(picture:([0-9a-f]{64})\)|\[((?:\\.|[^[\]\\]){0,300})\]\(([a-z]+:\d+)( "as written")?\)/g,
    decoration: ([, hash, name = '', ref = '', asWritten]) =>
      Decoration.replace({
        widget: hash
          ? new Token('img', { className: 'picture', src: pictureUrl(hash), alt: 'A picture' })
          : new Token('span', {
              className: 'mention',
              textContent: (!asWritten && nameOf(ref)) || name.replace(/\\(.)/g, '$1'),
            }),
      }),
  })
  return ViewPlugin.define(
    (view) => ({
      found: matcher.createDeco(view),
      update(update: ViewUpdate) {
        this.found = matcher.updateDeco(update, this.found)
      },
    }),
    {
      decorations: ({ found }) => found,
      provide: (plugin) => EditorView.atomicRanges.of((view) => view.plugin(plugin)?.found ?? Decoration.none),
    },
  )
}

const veil = Decoration.mark({ class: 'veiled' })

export const veils = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(secretSpans(doc.toString()).map(({ from, to }) => veil.range(from, to))),
)
