/** As a link's title, it makes a mention show the GM's own words, and not the record's present name. */
export const AS_WRITTEN = 'as written'

/** A Markdown link whose address is a ref. Its groups are the words, the ref and the title. */
export const MENTION = new RegExp(
  String.raw`\[((?:\\.|[^[\]\\\n]){0,1000})\]\(([a-z]+:\d{1,15})( "${AS_WRITTEN}")?\)`,
  'g',
)

export const unescaped = (words: string): string => words.replace(/\\(.)/g, '$1')
