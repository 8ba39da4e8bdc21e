// Backups, recovery and archives, for the window.
import { existsSync } from 'node:fs'
import { dirname, parse } from 'node:path'
import { dialog, shell } from 'electron'
import { z } from 'zod'
import { progressOf } from '../core/dispatcher'
import { backupsFolder, freePath } from '../keeping/backups'
import { recoverFrom } from '../keeping/keeper'
import { Refusal } from '../rules/refusal'
import { errorLogPath, logError } from './errorLog'
import { campaignPath, campaignsFolder, onDesk } from './places'
import { prefer, preferences } from './preferences'

export const keepingApi = {
  'backups.list': onDesk({}, async (desk) => {
    const keeper = desk.needKeeper()
    await keeper.settled()
    const backups = keeper.backups.map((backup) => ({ ...backup, path: desk.allow(backup.path) }))
    return { backups, folder: backupsFolder(keeper.path), secondFolder: preferences().backupFolder ?? null }
  }),

  'backups.make': onDesk({}, (desk) => desk.needKeeper().backUp('by hand')),

  'backups.restore': onDesk({ path: z.string() }, (desk, { path }) => desk.needKeeper().restore(path)),

  /** With no path, there is no second folder. */
  'backups.setSecondFolder': onDesk({ path: z.string().optional() }, (_desk, { path }) =>
    prefer({ backupFolder: path }),
  ),

  /** Takes up the backup that was offered for a file that could not be opened. */
  'backups.recover': onDesk({}, async (desk) => {
    const { path, backup } = desk.trouble ?? {}
    if (!path || !backup) throw new Refusal('There is no backup to open.')
    await desk.use(recoverFrom(backup.path, path))
  }),

  'backups.dismiss': onDesk({}, async (desk) => {
    // A damaged campaign is not played on.
    if (desk.trouble && desk.trouble.path === desk.keeper?.path) await desk.use(undefined)
    desk.trouble = undefined
  }),

  'archive.export': onDesk({ path: z.string() }, async (desk, { path }) => {
    const { exportArchive } = await import('../keeping/archive')
    await exportArchive(desk.needKeeper().campaign.file.sqlite, path, progressOf(desk.jobControl))
  }),

  'archive.pick': onDesk({}, async (desk) => {
    const { filePaths } = await dialog.showOpenDialog(desk.window, {
      title: 'Open a Starlane archive',
      defaultPath: preferences().exportFolder ?? dirname(campaignsFolder()),
      filters: [{ name: 'Starlane archives', extensions: ['zip'] }],
      properties: ['openFile'],
    })
    return filePaths[0] ? desk.allow(filePaths[0]) : null
  }),

  /** It becomes a new campaign, and replaces none. */
  'archive.import': onDesk({ path: z.string() }, async (desk, { path: archive }) => {
    const { importArchive } = await import('../keeping/archive')
    const path = freePath(campaignPath(campaignsFolder(), parse(archive).name), 'from archive')
    await desk.use(await importArchive(archive, path, progressOf(desk.jobControl)))
  }),

  'app.report': onDesk({ error: z.string() }, (_desk, { error }) => logError('window', error.slice(0, 10_000))),

  'app.openErrorLog': onDesk({}, async () => {
    if (!existsSync(errorLogPath())) throw new Refusal('Nothing has gone wrong, so there is no error log.')
    if (await shell.openPath(errorLogPath()))
      throw new Refusal(`No program could open the log. It is ${errorLogPath()}.`)
  }),
}
