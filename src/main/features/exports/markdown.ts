import { groupBy } from 'es-toolkit'
import type { List, PhrasingContent, RootContent } from 'mdast'
import { gfmToMarkdown } from 'mdast-util-gfm'
import { toMarkdown } from 'mdast-util-to-markdown'
import { plainText, type Sentence } from '../../core'
import type { Moment } from '../calendar'

export interface ExportLine {
  when: Moment
  text: Sentence
  aside?: Sentence
  gmOnly?: boolean
}

const text = (value: string) => ({ type: 'text', value }) as const

const paragraph = (...children: PhrasingContent[]) => ({ type: 'paragraph', children }) as const

function listOf(lines: ExportLine[]): List {
  const item = (line: ExportLine) =>
    paragraph(
      text(`${line.when.time} `),
      ...(line.gmOnly ? [{ type: 'emphasis' as const, children: [text('GM only:')] }, text(' ')] : []),
      ...line.text.map((part): PhrasingContent =>
        typeof part === 'string' ? text(part) : { type: 'strong', children: [text(part.name)] },
      ),
      ...(line.aside?.length
        ? [text(' '), { type: 'emphasis' as const, children: [text(`GM: ${plainText(line.aside)}`)] }]
        : []),
    )
  return { type: 'list', spread: false, children: lines.map((line) => ({ type: 'listItem', children: [item(line)] })) }
}

/** The document is built as a tree, so users' text is escaped wherever it stands. */
export function markdownOf(title: string, subtitle: string, lines: ExportLine[]): string {
  const days = Object.entries(groupBy(lines, (line) => line.when.day))
  const children: RootContent[] = [
    { type: 'heading', depth: 1, children: [text(title)] },
    paragraph(text(subtitle)),
    ...days.flatMap(([day, lines]): RootContent[] => [
      { type: 'heading', depth: 2, children: [text(day)] },
      listOf(lines),
    ]),
  ]
  return toMarkdown({ type: 'root', children }, { bullet: '-', extensions: [gfmToMarkdown()] })
}
