import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { valueOf } from '../../src/main/core/reply'
import { newCampaign, scratchFolder } from './campaign'

export const TABLE_FIXTURES = join(import.meta.dirname, '../fixtures/spreadsheets')

/** A campaign, with ways to bring tables in and out of it. */
export function newImporter(options = {}) {
  const game = newCampaign(options)
  const folder = scratchFolder()
  const file = (name, text) => {
    writeFileSync(join(folder, name), text)
    return join(folder, name)
  }
  const attempt = (paths, input = {}, options = {}) =>
    game.campaign.call('import.tables', { paths: [paths].flat(), ...input }, options)
  return {
    ...game,
    file,
    attempt,
    bring: async (...args) => valueOf(await attempt(...args)),
    all: (sql, ...params) => game.campaign.file.sqlite.prepare(sql).all(...params),
    async exported(kind) {
      const path = join(folder, `exported ${kind}.csv`)
      valueOf(await game.campaign.call('export.table', { kind, path }))
      return { path, text: readFileSync(path, 'utf8') }
    },
  }
}

export const messagesIn = ({ tables, unread }) =>
  [...unread, ...tables.flatMap(({ problems }) => problems)].map(({ message }) => message)
