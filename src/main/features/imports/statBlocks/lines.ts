// Turns a text into lines that know what they are.
import { type Build, buildFrom, buildOf, couldBeBuild, couldBeName, type Title, titleOf } from './heading'
import { type Field, fieldsOf, isList, isNumber, type Label, tidy } from './labels'
import { cellsOf, isHeading, plain } from './markup'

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
  return (text.match(/[\r\n\u2028\u2029]+|.+(?:\r\n|[^])?/g) ?? []).flatMap((source) => {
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

/** `Ref/Fort/Will 15/14/13`. */
function unzipped(text: string): string {
  const [whole, names, numbers] =
    /\b([a-z]{2,9}(?:\/[a-z]{2,9}){1,5}):? ?(\d{1,5}(?: ?\/ ?\d{1,5}){1,5})/i.exec(text) ?? []
  const labels = names?.split('/') ?? []
  const values = numbers?.split('/') ?? []
  if (!whole || labels.length !== values.length) return text
  return text.replace(whole, labels.map((label, index) => `${label} ${values[index]}`).join('; '))
}

/** The fields of a line, even behind a label of its author's own, as in `Vitals: hp 30; DT 12`. */
function fieldsIn(text: string): Field[] {
  const fields = fieldsOf(text.includes('/') ? unzipped(text) : text)
  if (fields.length) return fields
  const lead = /^[\w ]{2,16}(?::(?! ?(?:hp|hit|ref|str))[\w +-]{0,12}[;,]|[:;]) ?/i.exec(text)?.[0]
  const behind = lead ? fieldsOf(text.slice(lead.length)) : []
  if (!lead || behind.length < 2 || !behind.every(({ label }) => isNumber(label))) return []
  return [{ label: 'otherPhrase', value: lead, text: tidy(lead) }, ...behind]
}

function classified(row: Row): Line {
  const fields = fieldsIn(row.text)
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
  for (const [index, line] of lines.entries()) {
    const last = line.fields.at(-1)
    // A bold entry of a list is not a heading where it has a bonus or neighbours.
    const heading = open?.field.value && isHeading(line.source) && !/\d$|,/.test(line.text)
    const opensBlock = line.title || line.build || (line.text && (heading || lines[index + 1]?.build))
    if (last || opensBlock || (open && open.field.text.length > LONGEST_LIST)) {
      const wraps = last && isList(last.label) && !['weapons', 'name', 'melee', 'ranged'].includes(last.label)
      open = wraps ? { field: last, line, below: /^(?:\([^()]*\):?)?$/.test(last.value) } : undefined
    } else if (open && !line.text) {
      if (!/^(?:\([^()]*\):?)?$/.test(open.field.value)) open = undefined
    } else if (open) {
      const comma = open.line.text.endsWith(',')
      const broken = unclosed(open.field.value) || /^[(+-]/.test(line.text) || /^[a-z][^:.]*,/.test(line.text)
      if (comma || broken || open.below) {
        // A new line ends an entry even where a bracket was left open.
        const entry = open.below && (/^\s*(?:[*•-] |\[\*\])/.test(line.source) || !broken)
        open.field.value += `${entry ? '\n' : comma ? ', ' : ' '}${line.text}`
        open.field.text += `${entry || comma ? ', ' : ' '}${line.text}`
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

function findPlainBuilds(lines: Line[]): void {
  const filled = lines.filter(({ text }) => text)
  filled.forEach((line, index) => {
    const above = filled[index - 1]
    if (!above || above.build || above.fields.length || line.build || line.title || line.fields.length) return
    const opens = filled
      .slice(index + 1, index + 3)
      .filter((next) => next.build || has(next, 'initiative', 'reflex'))[0]
    if (opens && !opens.build && couldBeBuild(line.text) && couldBeName(above.text)) line.build = buildFrom(line.text)
  })
}

export function linesOf(text: string): Line[] {
  const rows = rowsOf(text)
  flattenTables(rows)
  joinNumbers(rows)
  const lines = rows.map((row) => (row.text ? classified(row) : { ...row, fields: [] }))
  findPlainBuilds(lines)
  joinLists(lines)
  return lines
}
