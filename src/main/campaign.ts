// Creating and opening a campaign, for the window, the command line and the tests alike.

import { rmSync } from 'node:fs'
import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import { api, handlers } from './api'
import { command, input } from './core'
import { Dispatcher } from './core/dispatcher'
import { valueOf } from './core/reply'
import { foundCampaign } from './features/campaign/settings'
import { backUpBeforeMigrating } from './safekeeping/backups'
import { CampaignFile } from './store/file'
import { createDatabase, openDatabase } from './store/open'
import { hasStaleRows, refreshOnOpening } from './features/journal/search'

export type Campaign = Dispatcher

export const foundingInput = {
  name: input.name,
  date: input.typed.optional(),
  /** Campaigns with one seed roll the same dice. */
  seed: z.string().default(() => crypto.randomUUID()),
}

type WallClock = () => number

function connect(sqlite: Database, wallClock?: WallClock): Campaign {
  try {
    const file = new CampaignFile(sqlite)
    if (hasStaleRows(file)) file.write(() => refreshOnOpening(file))
    return new Dispatcher(file, api, handlers, wallClock)
  } catch (error) {
    sqlite.close()
    throw error
  }
}

export const openCampaign = (path: string, wallClock?: WallClock): Campaign =>
  connect(openDatabase(path, { beforeMigrating: backUpBeforeMigrating }), wallClock)

/** Opens a copy whose original is safe elsewhere, so a migration needs no backup. */
export const openCopy = (path: string): Campaign => connect(openDatabase(path))

/** Makes a new file and lets `fill` add to it. If anything fails, no file is left behind. */
export function createCampaign(
  path: string,
  founding: z.input<z.ZodObject<typeof foundingInput>>,
  { fill, wallClock }: { fill?: (campaign: Campaign) => void; wallClock?: WallClock } = {},
): Campaign {
  const found = command('New campaign', foundingInput, foundCampaign)
  input.readInput(found.input, founding)
  const campaign = connect(createDatabase(path), wallClock)
  const { file } = campaign
  try {
    file.transaction(() => {
      valueOf(new Dispatcher(file, { found }, handlers, wallClock).callNow('found', founding))
      fill?.(campaign)
      file.history.clear()
    })
    return campaign
  } catch (error) {
    file.close()
    rmSync(path)
    throw error
  }
}
