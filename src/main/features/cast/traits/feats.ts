// Reading a sheet's feats and talents, which stat blocks print in several ways.
import { memoize, sumBy } from 'es-toolkit'
import { folded } from '../../../rules/words'
import type { Actor } from '../actors'

interface PrintedFeat {
  name: string
  /** How many times it was taken, as in `Sneak Attack +2d6` or `Extra Second Wind (2)`. */
  ranks: number
  /** What it was taken for, as in `Devastating Attack (rifles)`. */
  choice: string
}

/** `Point-Blank Shot` and `point blank shot` are one feat. */
export const plainName = memoize((name: string): string => folded(name).replace(/[-‐–]/g, ' '))

const readFeat = memoize((printed: string): PrintedFeat => {
  const [, name = '', rest = ''] = /^(.*?) ?((?:[(+×]|\bx\d).*)?$/.exec(plainName(printed)) ?? []
  const ranks = /^[(+×x ]*(\d+)(?:d\d+)?\)?$/.exec(rest)?.[1]
  return { name, ranks: Number(ranks ?? 1), choice: ranks ? '' : rest.replace(/[()]/g, '').trim() }
})

/** Each time that a feat or talent of this name is on a sheet. */
export function featsNamed({ feats, talents }: Actor, name: string): PrintedFeat[] {
  const wanted = plainName(name)
  return [...feats, ...talents]
    .filter((printed) => readFeat(printed).name === wanted || plainName(printed) === wanted)
    .map((printed) => (plainName(printed) === wanted ? { name: wanted, ranks: 1, choice: '' } : readFeat(printed)))
}

export const hasFeat = (actor: Actor, name: string): boolean => featsNamed(actor, name).length > 0

export const ranksIn = (actor: Actor, name: string): number => sumBy(featsNamed(actor, name), ({ ranks }) => ranks)
