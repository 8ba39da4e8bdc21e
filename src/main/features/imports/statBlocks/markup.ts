// Markdown, BBCode, wikitext and HTML come mixed in one paste and are seldom well formed, so no one parser fits.
// Every repeat in a pattern is bounded or stops at its own opening mark, which keeps the time linear.
import { decodeHTML } from 'entities'

const BBCODE =
  'b|i|u|s|size|color|font|url|center|left|right|align|quote|code|spoiler|hide|ooc|sblock|pre|strike|justify|li|ul|list|indent|hr|h\\d|sup|sub|table'

/** Stands where a tag was, since `**Melee**2 claws` needs a space and `**Lambda**-class` none. */
const SEAM = '\uE000'

const STRIPS: [RegExp, string][] = [
  // What stands in for a secret passage: see passages.ts.
  [/\uFDD0\d*\uFDD1/g, ''],
  [/\s+/g, ' '],
  [/<!--[^<>]{0,500}-->|!\[[^[\]]{0,200}\]\([^()]{0,500}\)|\[img[^[\]]{0,40}\][^[]{0,500}\[\/img\]/gi, ''],
  [/\[\[(?:file|image|category):[^[\]]{0,500}\]\]|\[ ?(?:edit(?: source)?)? ?\]/gi, ''],
  [/\[\[(?:[^[\]|]{0,300}\|)?([^[\]|]{0,300})\]\]/g, '$1'],
  [/\[([^[\]]{0,300})\]\((?=[^() ]{0,200}[/#.])(?:[^()]|\([^()]{0,200}\)){1,600}\)/g, '$1'],
  [/\[https?:[^ [\]]{1,500} ([^[\]]{1,200})\]/g, '$1'],
  [/<\/t[dh]>|\[\/t[dh]\]/gi, '|'],
  [new RegExp(`\\[/?(?:${BBCODE}|t[rdh]|\\*)(?:[=:][^[\\]]{0,300})?\\]|</?[a-z][^<>]{0,500}>`, 'gi'), SEAM],
  [/(?<=[\d)]) ?(?:\\?\*|×|Ã—) ?(?=\d)/g, 'x'],
  [/\\(?=[^\w ])/g, ''],
  [/\*{2,}|'{2,}|_{2,}|`+/g, SEAM],
  [/\*|(?<![\p{L}\d])_|_(?![\p{L}\d])|[\u00AD\u200B-\u200F\u2060]/gu, ''],
  [/\uE000(?<=[\p{L}\d].)\uE000*(?=[\p{L}\d])/gu, ' '],
  [/\uE000/g, ''],
  [/×|Ã—/g, 'x'],
  [/[\u2010-\u2015−]|â€[“”]/g, '-'],
  [/\[([+-]?\d{1,6})\]/g, '$1'],
  [/^(?:[>#=•·▪ ]|[-+] (?!\d))+/, ''],
  [/(?<![-=~.])[-=~.]{4,}|(?<![=#])[=#]+ ?$|^-+$/g, ' '],
  [/ +/g, ' '],
  // A paste can lose the space after a bold label.
  [/^(Skills|Feats|Talents|Possessions|Languages|Melee|Ranged|Defenses|Abilities)(?=[A-Z][a-z])/, '$1 '],
]

const BREAK = /<br ?\/?>|<\/(?:p|div|li|tr|h\d)>|\[\/tr\]|\[br\]/i

/** One line of the source as plain text. HTML can make it several. */
export const plain = (source: string): string[] =>
  source
    .split(BREAK)
    .map((part) => STRIPS.reduce((text, [mark, left]) => text.replace(mark, left), decodeHTML(part)).trim())

/** The size of a line's type, where its markup sets one. Ordinary text is 1. */
export function fontSizeOf(source: string): number {
  const [, ems, percent] = /font-size: ?([\d.]{1,5})em|\[size=(\d{3})\b/i.exec(source) ?? []
  return ems ? Number(ems) : percent ? Number(percent) / 100 : 1
}

export const isHeading = (source: string): boolean =>
  /^\s*(?:#|==|\*\*|'''|\[(?:b\]|size)|<(?:span|h\d|b>))/i.test(source)

export const cellsOf = (row: string): string[] =>
  row
    .split('|')
    .map((cell) => cell.trim())
    .filter((cell) => !/^(?::?-{2,}:?|:-:?|-:)?$/.test(cell))
