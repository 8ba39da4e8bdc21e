// The parts of the benchmark. Each starts from fresh copies of the two campaigns.
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { Campaign } from '../../src/main/campaign'
import { onCopyOf } from '../support/player'
import { timeCommands } from './commands'
import { finish, fleetOf, sendFrom } from './everyday'
import { contentsOf, generated, type Size } from './generate'
import { launch, timeLaunches } from './launch'
import { timeProcedures } from './procedures'
import { appProfile, bareProfile, forgetCleanClose, driving, memoryOf, newProfile, reference } from './profiles'
import { memoryOver, prepare, timeActions, timeScreens } from './screens'
import { timeSearches } from './search'
import { timingOf, type Timings } from './timing'
import { timeTransfers } from './transfers'
import { searchWiki, wikiOf } from './wiki'

const TIMES = { launches: 9, wikiLaunches: 3, commands: 100, visits: 7, actions: 7, procedures: 5, longRun: 5000 }

const eachSize = async <T>(measure: (size: Size) => Promise<T>) => ({
  small: await measure('small'),
  large: await measure('large'),
})

export async function partsFor(seed: string, folder: string) {
  const originals = { small: generated('small', seed), large: generated('large', seed) }
  const onCopy = <T>(size: Size, use: (campaign: Campaign) => T | Promise<T>) =>
    onCopyOf(originals[size], join(folder, 'copy.starlane'), async (campaign) => use(campaign))
  const app = (size: Size) => appProfile(folder, originals[size])
  const bare = await onCopy('small', (campaign) => bareProfile(folder, campaign))
  const facts = await eachSize((size) => onCopy(size, (each) => ({ contents: contentsOf(each), fleet: fleetOf(each) })))

  const parts = {
    launch() {
      const large = app('large')
      const launchers = { bare: { profile: bare }, small: { profile: app('small') }, large: { profile: large } }
      return timeLaunches(
        { ...launchers, 'large, after a crash': { profile: large, before: forgetCleanClose } },
        TIMES.launches,
      )
    },

    async wiki() {
      const page = await onCopy('large', (campaign) => wikiOf(campaign, `${originals.large}.html`, folder))
      const profile = newProfile(folder, [reference('wiki.cjs'), `--wiki=${page}`])
      let search: Timings = {}
      const opens = [
        await launch(profile, 0, async (page) => (search = await timeSearches(seed, (text) => searchWiki(page, text)))),
      ]
      while (opens.length <= TIMES.wikiLaunches) opens.push(await launch(profile, opens.at(-1)! * 1.15))
      return { open: timingOf(opens.slice(1))!, search }
    },

    search: () =>
      driving(app('large'), async (gm) => {
        await gm.page.locator('html[data-ready]').waitFor()
        return timeSearches(seed, async (text) => (await finish(sendFrom(gm), 'search.find', { text, limit: 50 })).ms)
      }),

    commands: () =>
      driving(bare, (window) =>
        driving(app('small'), (small) =>
          driving(app('large'), (large) => {
            const apps = { small: { gm: small, ...facts.small }, large: { gm: large, ...facts.large } }
            return timeCommands(window, apps, seed, TIMES.commands)
          }),
        ),
      ),

    async window() {
      const sizes = await eachSize(async (size) => {
        const profile = app(size)
        await driving(profile, prepare)
        return driving(profile, async (gm) => ({
          ...(await timeScreens(gm, TIMES.visits)),
          actions: size === 'large' ? await timeActions(gm, seed, TIMES.actions) : {},
        }))
      })
      return { ...sizes, bareMemory: await driving(bare, (gm) => setTimeout(2000).then(() => memoryOf(gm))) }
    },

    longRun: () => driving(app('large'), (gm) => memoryOver(gm, TIMES.longRun)),

    transfers: () => driving(app('large'), (gm) => timeTransfers(gm, seed)),

    procedures: () =>
      eachSize((size) => onCopy(size, (campaign) => timeProcedures({ campaign, folder }, seed, TIMES.procedures))),
  }
  return { parts, contents: { small: facts.small.contents, large: facts.large.contents } }
}

type Bench = Awaited<ReturnType<typeof partsFor>>

export type Results = { seed: string; machine: string; contents: Bench['contents'] } & {
  [Part in keyof Bench['parts']]?: Awaited<ReturnType<Bench['parts'][Part]>>
}
