import { join } from 'node:path'
import type { Api, InputOf } from '../../../src/main/api'
import type { Campaign } from '../../../src/main/campaign'
import type { Chance } from '../chance'

/** Chance, together with picks from the campaign as it stands. Each `where` is SQL. */
export function pickerFor({ file: { sqlite } }: Campaign, chance: Chance, folder: string) {
  const ids = (from: string, where: string) =>
    sqlite.prepare<[], number>(`SELECT id FROM ${from} WHERE ${where} ORDER BY id`).pluck().all()
  const id = (from: string, where = 'true') => chance.of(ids(from, where))

  /** Play is mostly about the party, however many others there are. */
  const actorIn =
    (from: string) =>
    (where = 'true') => {
      const party = chance.chance(0.6) ? ids(from, `party AND NOT slain AND (${where})`) : []
      return party.length ? chance.of(party) : id(from, `NOT slain AND (${where})`)
    }

  const actor = actorIn('actors')
  const character = actorIn('actors JOIN characters USING (id)')
  const ship = actorIn('actors JOIN ships USING (id)')
  const system = (where = 'true') => id('systems', `NOT deep_space AND (${where})`)

  return {
    ...chance,
    /** The id of a row of a table. */
    id,
    /** A whole row, with its columns as SQL names them. */
    row: (from: string, where?: string) => sqlite.prepare(`SELECT * FROM ${from} WHERE id = ?`).get(id(from, where)),
    /** A living character or a ship that is no wreck. So are the next two. */
    actor,
    character,
    ship,
    system,
    /** Two different picks, as in `any.two(any.character)`. */
    two(pick: (where?: string) => number): [number, number] {
      const first = pick()
      return [first, pick(`id <> ${first}`)]
    },
    ref: () =>
      chance.of([
        () => `character:${character()}`,
        () => `ship:${ship()}`,
        () => `system:${system()}`,
        () => `trip:${id('trips')}`,
        () => `bond:${id('bonds')}`,
      ])(),
    /** A place for a file that a procedure writes. */
    path: (name: string) => join(folder, name),
  }
}

export type Picker = ReturnType<typeof pickerFor>

/** For each procedure, a plausible input. It need not be accepted every time. */
export type Moves = { [Name in keyof Api]?: (any: Picker) => InputOf<Api[Name]> }

export const noInput = () => ({})
