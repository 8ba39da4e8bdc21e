import { sortBy } from 'es-toolkit'
import type { Size } from './generate'
import type { Timing } from './timing'

export interface Measured {
  contents: Record<string, number>
  launch: Timing | null
  procedures: Record<string, Timing | null>
}

export type Results = { seed: string; machine: string } & Record<Size, Measured>

const HEADINGS = ['ms', 'small median', 'small p95', 'large median', 'large p95', 'growth', 'samples']

function rowOf(name: string, small: Timing | null, large: Timing | null): string[] {
  const times = [small?.median, small?.p95, large?.median, large?.p95].map((ms) => ms?.toFixed(2) ?? '-')
  const growth = small && large ? `×${(large.median / small.median).toFixed(1)}` : '-'
  return [name, ...times, growth, String(Math.min(small?.samples ?? 0, large?.samples ?? 0))]
}

function aligned(rows: string[][]): string[] {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows.map((row) => row.map((cell, at) => (at ? cell.padStart(widths[at]) : cell.padEnd(widths[at]))).join('  '))
}

const contentsText = ({ contents }: Measured) =>
  Object.entries(contents)
    .map(([table, rows]) => `${rows.toLocaleString('en-US')} ${table}`)
    .join(', ')

/** The results as a table, with the worst p95 on the large campaign first. */
export function reportOf({ seed, machine, small, large }: Results): string {
  const names = sortBy(Object.entries(large.procedures), [([, timing]) => -(timing?.p95 ?? Infinity)])
  const rows = names.map(([name, timing]) => rowOf(name, small.procedures[name], timing))
  return [
    `Seed ${seed}, on ${machine}`,
    `Small: ${contentsText(small)}`,
    `Large: ${contentsText(large)}`,
    'Growth is the large median over the small one.',
    '',
    ...aligned([HEADINGS, rowOf('launch', small.launch, large.launch), ...rows]),
  ].join('\n')
}
