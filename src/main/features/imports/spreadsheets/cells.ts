// A file's text as rows of cells, and back.
import { countBy, maxBy } from 'es-toolkit'
import { Refusal } from '../../../rules/refusal'
import { grouped } from '../../../rules/words'
import type { Source } from '../files'
import { jsonRows } from './json'

export const TABLE_LIMITS = { rows: 20_000, columns: 200, rowsInAll: 50_000 }

export const TABLE_EXTENSIONS = ['csv', 'tsv', 'tab', 'json', 'txt']

/** A row that is not empty, numbered as a spreadsheet shows it. */
export interface Line {
  row: number
  cells: string[]
}

/** A spreadsheet would run such text as a formula, so it is saved behind an apostrophe. */
const FORMULA = /^'*[=+\-@\t\r]/

const unescaped = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell)

const papa = async () => (await import('papaparse')).default

/** Whether a file is one for this feature, and not a stat block. */
export function isTable({ extension, text }: Source): boolean {
  if (extension === 'json') return jsonRows(text) !== undefined
  if (extension !== 'txt') return TABLE_EXTENSIONS.includes(extension)
  // Excel saves tab-separated text as .txt.
  const widths = text.split(/[\r\n]+/, 20).flatMap((line) => (line ? line.split('\t').length : []))
  return widths.length > 1 && widths.every((width) => width > 1 && width === widths[0])
}

/** Papa's own guess is misled by a title, and by decimal commas. */
async function delimiterOf(text: string): Promise<string> {
  const { parse } = await papa()
  return maxBy(['\t', ';', ',', '|'], (delimiter) => {
    const { data } = parse<string[]>(text.slice(0, 100_000), { delimiter, preview: 60 })
    const split = data.filter((cells) => cells.length > 1)
    return split.length + Math.max(0, ...Object.values(countBy(split, (cells) => cells.length)))
  })!
}

export async function linesOf({ extension, text }: Source): Promise<{ lines: Line[]; delimiter: string }> {
  const lines: Line[] = []
  let row = 0
  function take(given: string[]): void {
    const cells = given.map((cell) => unescaped(cell.trim()))
    const width = cells.findLastIndex(Boolean) + 1
    row++
    if (width > TABLE_LIMITS.columns) throw new Refusal(`A table can have at most ${TABLE_LIMITS.columns} columns.`)
    // A table copied from a chat or a wiki can come with its code fence, or a rule under the header.
    if (width && !/^(```\w*|[-=: ]{3,})$/.test(cells.join(''))) lines.push({ row, cells: cells.slice(0, width) })
    // The header and a title come on top of the limit.
    if (lines.length > TABLE_LIMITS.rows + 20) throw tooLong()
  }

  if (extension === 'json') {
    const rows = jsonRows(text)
    if (!rows) throw new Refusal('This JSON holds no lanes or systems. Lanes look like {"Kessel Run": ["Kessel", …]}.')
    rows.forEach(take)
    return { lines, delimiter: ',' }
  }
  if (text.includes('\0')) throw new Refusal('This is not a text file. In the spreadsheet, save it as CSV.')
  const [hint = '', stated] = /^"?sep=(.)"?[^\r\n]*(?:\r\n?|\n)/i.exec(text) ?? []
  const body = text.slice(hint.length).replace(/\r\n?/g, '\n')
  const delimiter = stated ?? (await delimiterOf(body))
  const { parse } = await papa()
  parse<string[]>(body, {
    delimiter,
    step({ data, errors }) {
      if (errors.length)
        throw new Refusal(`Row ${row + 1} has a quotation mark that is not closed. Close or remove it.`)
      take(data)
    },
  })
  return { lines, delimiter }
}

export const tooLong = () =>
  new Refusal(`A table can have at most ${grouped(TABLE_LIMITS.rows)} rows. Split it into several files.`)

export type Cell = string | number | null | undefined

export const csvOf = async (rows: Cell[][]): Promise<string> =>
  `${(await papa()).unparse(rows, { escapeFormulae: FORMULA })}\r\n`
