// Cuts Markdown into short runs that each parse as they would have in the whole text.

export interface Run {
  text: string
  /** It goes on with the list or table that ended the run before it. */
  continues?: 'list' | 'table'
  /** For a table that goes on, its first two lines. */
  tableHead: string
  afterBlank: boolean
}

const RUN_LENGTH = 400
const LONGEST_HEAD = 2000

const ITEM = /^(?:([-+*])|(\d{1,9})([.)]))[ \t]+\S/
const RULE = /^([-*_])[ \t]*(?:\1[ \t]*){2,}\s*$/
const OTHER_BLOCK = /^(?:\s|>|#|[-+*]\s|\d{1,9}[.)]\s|```|~~~)/
const UNDER_HEAD = /^[-|: \t]{3,}\r?\n$/

const isRow = (line: string) => line.includes('|') && !OTHER_BLOCK.test(line)

/** The sign of the unindented list item that a line opens. In mid-paragraph, only the number 1 opens one. */
function itemSign(line: string, inParagraph: boolean): string | undefined {
  const [, bullet, number, dot] = ITEM.exec(line) ?? []
  if (RULE.test(line.slice(0, 200)) || (inParagraph && number && number !== '1')) return undefined
  return bullet ?? dot
}

/** Cuts between blocks, list items and table rows, and only at an unindented line outside fenced code. */
export function runsOf(text: string, isTableHead: (lines: string) => boolean): Run[] {
  const runs: Run[] = [{ text: '', tableHead: '', afterBlank: false }]
  let fence = ''
  let listSign: string | undefined
  let tableHead = ''
  let inQuote = false
  let previous = ''
  for (const line of text.split(/(?<=\n)/)) {
    const afterBlank = !previous.trim()
    // Until a blank line, unmarked lines may be more of a quotation.
    inQuote = line.startsWith('>') || (inQuote && !afterBlank)
    if (!isRow(line)) tableHead = ''
    if (!fence && /^\S/.test(line)) {
      const sign = itemSign(line, !afterBlank && !listSign && !/^#{1,6} /.test(previous))
      const continues = tableHead ? 'table' : sign && sign === listSign ? 'list' : undefined
      if (runs.at(-1)!.text.length > RUN_LENGTH && (afterBlank || continues))
        runs.push({ text: '', continues, tableHead, afterBlank })
      // Plain words straight after an item are more of that item.
      if (sign || afterBlank || OTHER_BLOCK.test(line) || RULE.test(line.slice(0, 200))) listSign = sign
      const head = previous + line
      const mayBeHead = !tableHead && !listSign && !inQuote && head.length < LONGEST_HEAD && isRow(previous)
      if (mayBeHead && UNDER_HEAD.test(line) && isTableHead(head)) tableHead = head
    }
    const marker = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line.slice(0, 200))?.[1]
    if (marker && marker.startsWith(fence)) fence = fence ? '' : marker
    runs.at(-1)!.text += line
    previous = line
  }
  return runs
}
