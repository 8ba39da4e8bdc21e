// The one document behind every format: a title, then a chapter for each game session.
import type { RootContent } from 'mdast'
import type { ReadCtx } from '../../../core'
import { sessionRows } from '../../campaign/log'
import { recapOf, told } from './recap'
import type { Edition } from './scope'
import { type Line, linesOf } from './sources'
import { heading, list, paragraph, styled } from './tree'

const TURNING_POINTS = ['fight.began', 'fight.ended', 'collision.hit', 'system.destroyed', 'system.exploded']

/** The story leaves out checks, bookkeeping and a fight's blow-by-blow, unless the GM starred the line. */
const isStory = ({ topic, kind, starred }: Line) =>
  starred || TURNING_POINTS.includes(kind) || !(['roll', 'upkeep', 'fight'].includes(topic) || kind === 'fight.round')

function daysOf(lines: Line[], depth: number): RootContent[] {
  const days: Line[][] = []
  for (const line of lines) {
    if (days.at(-1)?.[0]?.when.day === line.when.day) days.at(-1)!.push(line)
    else days.push([line])
  }
  return days.flatMap((day) => [
    heading(depth, day[0]!.when.day),
    styled('log', list(day.map((line) => [`${line.when.time.slice(0, 5)} `, ...told(line)]))),
  ])
}

export type Chapter = Edition['chapters'][number]

export const openingOf = ({ title, subtitle }: Pick<Edition, 'title' | 'subtitle'>): RootContent[] => [
  heading(1, title),
  styled('subtitle', paragraph(subtitle)),
]

/** A chapter that stands `alone` goes under the title. `most` shortens the one that has no session to bound it. */
export function chapterOf(
  ctx: ReadCtx,
  edition: Edition,
  { id, name }: Chapter,
  { alone = edition.single, most = Infinity } = {},
): RootContent[] {
  const { source, rolls, order } = edition
  const depth = alone ? 2 : 3
  const lines = linesOf(ctx, source, id, { most: id === null ? most : undefined, order })
  const days = daysOf(rolls ? lines : lines.filter(isStory), depth + 1)
  return [
    ...(alone ? [] : [styled('chapter', heading(2, name))]),
    ...(id === null ? [] : recapOf(ctx, source, sessionRows.get(ctx, id), lines, depth)),
    ...(days.length ? [heading(depth, 'As it happened'), ...days] : []),
  ]
}
