// Campaigns of many years, played through the real commands.
import { createHash } from 'node:crypto'
import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { root, tell } from '../../scripts/setup/shell.mjs'
import { type Campaign, createCampaign } from '../../src/main/campaign'
import { NOTE_KINDS } from '../../src/main/features/journal/notes'
import { playing } from '../../src/main/sample/script'
import { MIGRATIONS } from '../../src/main/store/migrate'
import { chanceFrom } from '../support/chance'
import chanceSource from '../support/chance?raw'
import { characterSheet } from '../support/moves/people'
import { pickerFor } from '../support/moves/picker'
import { AT_REST, newSystem, shipSheet } from '../support/moves/travel'
import ownSource from './generate?raw'

/** The game sessions of each campaign. Everything else grows with them, but for the party. */
export const SIZES = { small: 100, large: 1000 }

export type Size = keyof typeof SIZES

/** `entries` are the typed ones. The lines that the other commands write come on top. */
const EACH_SESSION = { entries: 100, characters: 5, ships: 1, systems: 5, trips: 10, notes: 2 }

const PARTY = { characters: 6, ships: 3 }

const TAGS = ['rumour', 'empire', 'underworld', 'jedi', 'job']

const WEEK = 7 * 24 * 60 * 60 * 1000

const CACHE = join(root, 'node_modules/.cache/starlane-bench')

const repeat = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index))

function playYears(campaign: Campaign, seed: string, sessions: number, aWeekPasses: () => void): void {
  const play = playing(campaign)
  const any = pickerFor(campaign, chanceFrom(seed), CACHE)
  const total = (what: keyof typeof EACH_SESSION) => EACH_SESSION[what] * sessions
  const side = (party: boolean) => ({ party, secret: !party && any.chance(0.2) })

  const systems = repeat(total('systems'), (index) => {
    const system = newSystem(any)
    return play('systems.create', { ...system, name: `${system.name} ${index + 1}` }).id
  })
  const characters = repeat(
    total('characters'),
    (index) => play('characters.create', { ...characterSheet(any), ...side(index < PARTY.characters) }).id,
  )
  const ships = repeat(total('ships'), (index) => {
    const { id } = play('ships.create', { ...shipSheet(any), ...side(index < PARTY.ships), systemId: any.of(systems) })
    play('navData.add', { shipId: id, covers: { scope: 'galaxy' } })
    return id
  })
  const pcs = characters.slice(0, PARTY.characters)
  play('ships.board', { shipId: ships[0], ids: pcs })
  // The party and one in twenty-five of the rest are bonded in pairs, and every third Bond is a Chain.
  repeat(Math.ceil(characters.length / 50), (pair) => {
    const [firstId, secondId] = characters.slice(pair * 2)
    play('bonds.create', { firstId, secondId, chain: pair % 3 === 0, history: any.text() })
  })

  function jump(party: boolean): void {
    const among = party ? ships.slice(0, PARTY.ships) : any.times(40, 40, () => any.of(ships))
    const shipId = any.id('actors JOIN ships USING (id)', `id IN (${among}) AND NOT slain AND ${AT_REST}`)
    const from = play('ships.get', { id: shipId }).whereabouts.place?.id
    const toId = any.of(any.times(9, 9, () => any.of(systems)).filter((id) => id !== from))
    // A called-out total keeps accidents rare, as an able astrogator does.
    play('trips.jump', { shipId, toId }, { 'A7:check': any.int(25, 55) })
  }

  function writeNote(): void {
    const paragraph = () =>
      `${any.text(40)} **${any.name()}** met [${any.name()}](character:${any.of(characters)}). ${any.text(20)}`
    const body = any.times(1, 5, paragraph).join('\n\n')
    play('notes.create', {
      title: any.name(),
      kind: any.of(NOTE_KINDS),
      body,
      tags: [any.of(TAGS)],
      secret: any.chance(),
    })
  }

  function advance(days: number): void {
    const to = play('clock.now', {}).at + days * 24 * 60 * 60
    while (play('clock.set', { to }).remainder);
  }

  for (let session = 1; session <= sessions; session++) {
    play('sessions.start', { title: any.name() })
    advance(any.int(5, 9))
    // Wrecks are salvaged and the fallen return, so that the party lasts the years.
    for (const { id } of play('ships.list', { show: 'slain' }).rows) play('harm.restore', { id })
    const target = any.of(pcs)
    play('harm.hit', { targetIds: [target], amount: any.int(1, 11), attackerId: any.of(characters) })
    play('harm.heal', { targetIds: pcs, amount: 20 })
    play('checks.roll', { actorId: target, skill: 'Perception', dc: 15 })
    repeat(EACH_SESSION.trips, () => jump(any.chance(0.1) && partyCanJump()))
    repeat(EACH_SESSION.entries, () => play('log.note', { text: any.text(25), secret: any.chance(0.2) }))
    repeat(EACH_SESSION.notes, writeNote)
    if (session < sessions) play('sessions.end', {})
    aWeekPasses()
  }

  function partyCanJump(): boolean {
    return play('ships.party', {}).some(({ whereabouts }) => !whereabouts.trip)
  }
}

/** The path of a generated campaign, which is kept until the seed, the schema or the generator changes. */
export function generated(size: Size, seed: string): string {
  const recipe = JSON.stringify([seed, MIGRATIONS, ownSource, chanceSource])
  const path = join(CACHE, `${size}-${createHash('sha256').update(recipe).digest('hex').slice(0, 12)}.starlane`)
  if (existsSync(path)) return path

  tell(`generating the ${size} campaign, which later runs will reuse.`)
  const draft = `${path}.draft`
  for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true })
  let realNow = Date.now() - SIZES[size] * WEEK
  const fill = (campaign: Campaign) => playYears(campaign, seed, SIZES[size], () => (realNow += WEEK))
  const founding = { name: `The ${size} campaign`, date: '1 Elona 1 ABY', seed }
  createCampaign(draft, founding, { fill, wallClock: () => realNow }).file.close()
  renameSync(draft, path)
  return path
}

/** What a campaign holds, counted in its file. */
export function contentsOf({ file: { sqlite } }: Campaign): Record<string, number> {
  const tables = ['sessions', 'entries', 'characters', 'ships', 'systems', 'trips', 'bonds', 'notes']
  const count = (table: string) => sqlite.prepare<[], number>(`SELECT count(*) FROM ${table}`).pluck().get()!
  return Object.fromEntries(tables.map((table) => [table, count(table)]))
}
