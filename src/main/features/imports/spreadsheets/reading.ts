// A file read as a table: every row's values, and everything that is wrong or doubtful.
import { isEqual, range, sortBy } from 'es-toolkit'
import { z } from 'zod'
import { input, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { count, listOf } from '../../../rules/words'
import { calendarOf, nowOf } from '../../campaign/calendar'
import type { Problem, Source } from '../files'
import type { Remark } from './batch'
import { type Line, linesOf, TABLE_LIMITS, tooLong } from './cells'
import type { Kind, Locale } from './columns'
import { type Fields, guess } from './guess'
import { KIND_NAMES, KINDS } from './kinds'
import { Names } from './names'
import { markIn } from './numbers'
import { linesInSplitPassages } from './passages'

/** The GM's corrections to what was guessed about a file. */
export const layoutInput = z
  .strictObject({
    kind: z.enum(KIND_NAMES),
    headerRow: input.whole(0, 1_000_000),
    columns: input.several(z.string().nullable(), TABLE_LIMITS.columns),
    decimalMark: z.enum(['.', ',']),
    party: z.boolean(),
  })
  .partial()

export type Layout = z.output<typeof layoutInput>

/** All that reading needs from the campaign, taken at once. */
export const campaignFacts = (ctx: ReadCtx) => ({ calendar: calendarOf(ctx), now: nowOf(ctx), names: new Names(ctx) })

const ABSENT = /^([-–—?]+|n\/?a|none|null|nil)$/i

const shortened = (cell: string) => (cell.length > 60 ? `${cell.slice(0, 60)}…` : cell)

const filled = ({ cells }: Line) => cells.filter(Boolean).length

const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))

function readRow({ cells }: Line, kind: Kind, used: [string, number[]][], locale: Locale): Record<string, unknown> {
  const values: Record<string, unknown> = {}
  for (const [field, indexes] of used) {
    const column = kind.columns[field]!
    const cell = indexes.flatMap((index) => cells[index] || []).join(column.joiner)
    if (!cell || (ABSENT.test(cell) && (!column.verbatim || /^[-–—]$|^n\/a$/i.test(cell)))) continue
    try {
      values[field] = column.read(cell, locale)
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${column.label} is “${shortened(cell)}”. ${error.message}`) : error
    }
  }
  // Catalogs list a star with no planet under its system's name.
  if (values.system) values.name ??= values.system
  const lacking = kind.needs.find((field) => values[field] === undefined)
  if (lacking) throw new Refusal(`${kind.columns[lacking]!.label} is empty.`)
  return values
}

function usedColumns(kind: Kind, columns: Fields): [string, number[]][] {
  const unknown = columns.find((field) => field !== null && !Object.hasOwn(kind.columns, field))
  if (unknown !== undefined)
    throw new Refusal(`There is no column “${unknown}”. Use: ${Object.keys(kind.columns).join(', ')}.`)
  return [...Map.groupBy(range(columns.length), (index) => columns[index])].flatMap(([field, indexes]) =>
    field ? [[field, indexes]] : [],
  )
}

/** Why no row can be read until the GM sets the columns right. */
function faultIn(kind: Kind, used: [string, number[]][]): string | undefined {
  const lacking = kind.needs.filter((field) => !used.some(([each]) => each === field))
  if (lacking.length)
    return `No column is read as ${listOf(lacking.map((field) => kind.columns[field]!.label))}. Choose above each column what it holds.`
  const twice = used.find(([field, indexes]) => indexes.length > 1 && !kind.columns[field]!.joiner)
  return twice && `Two columns are read as ${kind.columns[twice[0]]!.label}. Choose one.`
}

/** Totals, comments and a note under the table are not records. */
function isAside(line: Line, before: Line | undefined, isLast: boolean, width: number): boolean {
  const first = line.cells.find(Boolean)!
  if (/^((grand |sub)?totals?|sum|average):?$/i.test(first)) return true
  return (
    filled(line) === 1 &&
    width > 1 &&
    (first.startsWith('#') || (isLast && before !== undefined && line.row > before.row + 1))
  )
}

export async function readTable(
  { names, ...facts }: ReturnType<typeof campaignFacts>,
  source: Source,
  layout: Layout = {},
) {
  const { lines, delimiter } = await linesOf(source)
  if (!lines.length) throw new Refusal('The file is empty.')
  const {
    kind: kindName,
    headerRow,
    columns: guessed,
  } = guess({ lines, fileName: source.within, locale: facts, names }, layout)
  const kind = KINDS[kindName]
  const header = lines.find(({ row }) => row === headerRow)
  const start = headerRow
    ? lines.findIndex(({ row }) => row > headerRow)
    : Math.max(
        0,
        lines.findIndex((line) => filled(line) > 1),
      )
  const body = start < 0 ? [] : lines.slice(start).filter(({ cells }) => !isEqual(cells, header?.cells))
  if (body.length > TABLE_LIMITS.rows) throw tooLong()

  const width = Math.max(header?.cells.length ?? 0, ...body.map(({ cells }) => cells.length))
  // A lane's stops may run on past the last heading.
  const runsOn = !layout.columns && guessed.at(-1) === 'stops' ? 'stops' : null
  const columns = range(width).map((index) => (index < guessed.length ? guessed[index]! : runsOn))
  const used = usedColumns(kind, columns)
  const numbers = used.flatMap(([field, [index]]) =>
    kind.columns[field]!.numeric ? body.flatMap(({ cells }) => cells[index!] || []) : [],
  )
  const mark = layout.decimalMark ?? markIn(numbers)
  const locale = { ...facts, mark, commaSeparated: delimiter === ',' }

  const rows: { row: number }[] = []
  const remarks: Remark[] = []
  // A few rows that are too wide have a cell that was split; many have a column with no heading.
  const tooWide =
    header && !runsOn && !layout.columns ? body.filter(({ cells }) => cells.length > header.cells.length) : []
  const split = new Set(tooWide.length <= Math.max(1, body.length / 2) ? tooWide : [])
  const inSplitPassages = linesInSplitPassages(body)
  const fault = faultIn(kind, used)
  if (fault) remarks.push({ message: fault })
  else if (!body.length) remarks.push({ message: 'There are no rows below the header.' })
  else if (!header && !layout.columns)
    remarks.push({ message: 'No header was found, so the columns are guessed from what is in them. Check them.' })
  for (const [index, line] of fault ? [] : body.entries()) {
    try {
      if (inSplitPassages.has(line))
        throw new Refusal('It is inside a secret passage that spans cells. Close each passage in its own cell.')
      if (isAside(line, body[index - 1], index === body.length - 1, used.length))
        throw new Refusal('This looks like a total or a note.')
      if (split.has(line)) {
        throw new Refusal(
          `It has more cells than the header. Put quotation marks around any cell with “${delimiter}” in it.`,
        )
      }
      rows.push({ row: line.row, ...readRow(line, kind, used, locale) })
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      remarks.push({ row: line.row, message: error.message, leftOut: true })
    }
  }

  return {
    source: source.source,
    kind: kindName,
    headerRow,
    decimalMark: mark ?? null,
    party: layout.party ?? false,
    columns: columns.map((field, index) => ({
      field,
      heading: shortened(header?.cells[index] || `Column ${columnLetters(index)}`),
      empty: !body.some(({ cells }) => cells[index]),
    })),
    firstRows: body.slice(0, 8).map(({ row, cells }) => ({ row, cells: cells.map(shortened) })),
    rowCount: body.length,
    rows: rows as ({ row: number } & Record<string, unknown>)[],
    remarks,
  }
}

export type Table = Awaited<ReturnType<typeof readTable>>

export type RowProblem = Problem & { rows: number[]; leftOut: boolean }

/** Rows with the same fault share one message. */
export function problemsOf(source: string, remarks: Remark[]): RowProblem[] {
  const groups = Map.groupBy(sortBy(remarks, [({ row }) => row ?? 0]), ({ message }) => message)
  return [...groups].map(([message, alike]) => {
    const rows = alike.flatMap(({ row }) => row ?? [])
    const leftOut = Boolean(alike[0]!.leftOut)
    const some = listOf([
      ...rows.slice(0, 4).map(String),
      ...(rows.length > 4 ? [count(rows.length - 4, 'other')] : []),
    ])
    const where = rows.length ? `${rows.length > 1 ? 'Rows' : 'Row'} ${some}${leftOut ? ', left out' : ''}: ` : ''
    return { source, rows, leftOut, message: where + message }
  })
}
