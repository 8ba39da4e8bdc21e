// Round trips of the everyday commands from the real window, beside the bare window's one commit.
import { mapValues } from 'es-toolkit'
import type { Gm } from '../e2e/app'
import { chanceFrom } from '../support/chance'
import { everyday, finish, type Fleet, sendFrom } from './everyday'
import type { Size } from './generate'
import { Samples } from './timing'

const commit = (bare: Gm, text: string): Promise<number> =>
  bare.page.evaluate(async (text) => {
    const start = performance.now()
    await window.bare.commit(text)
    return performance.now() - start
  }, text)

/** The three windows take turns command by command, so that they meet the same disk. */
export async function timeCommands(
  bare: Gm,
  apps: Record<Size, { gm: Gm; fleet: Fleet }>,
  seed: string,
  rounds: number,
) {
  const samples = { bare: new Samples(), small: new Samples(), large: new Samples() }
  // Otherwise the day's backup would start by itself, part of the way through.
  for (const { gm } of Object.values(apps)) await finish(sendFrom(gm), 'backups.make')
  const plays = mapValues(apps, ({ gm, fleet }) => everyday(sendFrom(gm), chanceFrom(seed), fleet, rounds))
  const any = chanceFrom(seed)
  for await (const small of plays.small) {
    samples.small.add(...small)
    samples.bare.add('commit', await commit(bare, any.text(25)))
    samples.large.add(...(await plays.large.next()).value!)
  }
  return mapValues(samples, (each) => each.timings())
}
