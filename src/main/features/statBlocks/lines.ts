// Turns a text into lines that know what they are.
import { type Build, buildOf, type Title, titleOf } from './heading'
import { type Field, fieldsOf, isList, type Label } from './labels'
import { cellsOf, plain } from './markup'

interface Row {
  /** The line of the source, markup and all. It is empty for the later parts of one that was cut up. */
  source: string
  text: string
}

export interface Line extends Row {
  fields: Field[]
  title?: Title
  build?: Build
}

export const has = (line: Line, ...labels: Label[]): boolean => line.fields.some(({ label }) => labels.includes(label))

/** A block that lost its line breaks, as one copied from a PDF may. */
const RUN_TOGETHER = /. Defenses?:? Ref(?:lex)?(?: Defense)?:? ?\d.{0,200}\b(?:hp|hit points):? ?\d/i
const LOST_BREAKS =
  /(?<=\bCL ?\d{1,2}\)?) | (?=Init(?:iative)?:? [+-]\d+[;,]? Senses|Defenses?:? Ref|Abilities:? Str|Base At|(?:Destiny|Force|Dark Side) \d|(?:Languages|Speed|Melee|Ranged|Talents|Feats|Skills|Possessions|Force Powers|Atk Options|Special Actions|Special Qualities|Fighting Space):? |Crew:? \d)/

function rowsOf(text: string): Row[] {
  return text.split(/(?<=\n|\r(?!\n)|[\u2028\u2029])/).flatMap((source) => {
    const parts = source.trim() ? plain(source) : ['']
    return parts
      .flatMap((part) => (RUN_TOGETHER.test(part) ? part.split(LOST_BREAKS) : part))
      .map((part, index) => ({ source: index ? '' : source, text: part }))
  })
}

const isValue = (cell: string) => /^(?:[+-]?\d|-$)/.test(cell)

/** A row of labels above a row of numbers is read down; any other row of a table, across. */
function flattenTables(rows: Row[]): void {
  let labels: { row: Row; cells: string[] } | undefined
  for (const row of rows.filter(({ text }) => text.includes('|'))) {
    const cells = cellsOf(row.text)
    row.text = cells.join(' ')
    if (!cells.length) continue
    if (labels?.cells.length === cells.length && cells.every(isValue)) {
      row.text = labels.cells.map((label, index) => `${label} ${cells[index]}`).join('; ')
      labels.row.text = ''
    }
    labels = cells.some(isValue) ? undefined : { row, cells }
  }
}

/** `Will 3 ships be enough?` opens as a field does. */
const PROSE = /^[\d,]+(?: [a-z’']+,?){4}/i

function classified(row: Row): Line {
  const fields = fieldsOf(row.text)
  const [first] = fields
  const prose = first && !isList(first.label) && fields.length < 3 && PROSE.test(first.value) && /[.?!]$/.test(row.text)
  // `Melee Droid CL 3` and `Cargo Hauler CL 2` are titles, whatever they open with.
  const title = fields.length > 2 || /^[^(]*[:+]/.test(row.text.replace(/CL:/i, '')) ? undefined : titleOf(row.text)
  if (title || prose || !first) return { ...row, fields: [], title, build: buildOf(row.text) }
  return { ...row, fields }
}

const LONGEST_LIST = 4000

const unclosed = (text: string) => text.lastIndexOf('(') > text.lastIndexOf(')')

/** Lists wrap, and may start below their label with one entry a line. */
function joinLists(lines: Line[]): void {
  let open: { field: Field; line: Line; below: boolean } | undefined
  for (const line of lines) {
    const last = line.fields.at(-1)
    if (last || line.title || line.build || (open && open.field.text.length > LONGEST_LIST)) {
      const wraps = last && isList(last.label) && !['weapons', 'name', 'melee', 'ranged'].includes(last.label)
      open = wraps ? { field: last, line, below: /^(?:\([^()]*\):?)?$/.test(last.value) } : undefined
    } else if (open && !line.text) {
      if (!/^(?:\([^()]*\):?)?$/.test(open.field.value)) open = undefined
    } else if (open) {
      const comma = open.line.text.endsWith(',')
      const broken = unclosed(open.field.value) || /^[(+-]/.test(line.text) || /^[a-z][^:.]*,/.test(line.text)
      if (comma || broken || open.below) {
        const more = `${comma || (!broken && open.field.value) ? ',' : ''} ${line.text}`
        open.field.value += more
        open.field.text += more
        open.line = { ...line }
        line.text = ''
      } else open = undefined
    }
  }
}

/** `Hit Points:` with its number on the next line. */
function joinNumbers(rows: Row[]): void {
  let above: Row | undefined
  for (const row of rows.filter(({ text }) => text)) {
    if (above && above.text.length < 30 && /[a-z]:?$/i.test(above.text) && /^[+-]?[\d,/]+(?: ?\(.*)?$/.test(row.text)) {
      above.text += ` ${row.text}`
      row.text = ''
    }
    above = row
  }
}

export function linesOf(text: string): Line[] {
  const rows = rowsOf(text)
  flattenTables(rows)
  joinNumbers(rows)
  const lines = rows.map((row) => (row.text ? classified(row) : { ...row, fields: [] }))
  joinLists(lines)
  return lines
}
