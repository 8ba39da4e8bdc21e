// Procedures about the app rather than a campaign: files, dialogs and preferences.
import { existsSync } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import { app, dialog, nativeTheme, shell } from 'electron'
import filenamify from 'filenamify'
import { z } from 'zod'
import { createCampaign, foundingInput } from '../campaign'
import { input } from '../core'
import { Refusal } from '../rules/refusal'
import { EXTENSION } from '../store/open'
import { ACTIONS } from './actions'
import { keepingApi } from './keepingApi'
import { campaignPath, campaignsFolder, onDesk } from './places'
import { prefer, preferences } from './preferences'

export const appApi = {
  ...keepingApi,

  'app.state': onDesk({}, (desk) => {
    const { theme, showLog, recent } = preferences()
    return {
      theme,
      showLog,
      actions: ACTIONS,
      trouble: desk.trouble ?? null,
      folder: campaignsFolder(),
      open: (desk.keeper && recent[0]) ?? null,
      recent: desk.keeper ? [] : recent.map((each) => ({ ...each, missing: !existsSync(each.path) })),
    }
  }),

  /** `path` is a folder. */
  'app.create': onDesk({ ...foundingInput, path: z.string().optional() }, (desk, { path, ...founding }) => {
    const file = campaignPath(path ?? campaignsFolder(), founding.name)
    if (existsSync(file)) throw new Refusal('That folder already has a campaign of this name.', 'name')
    return desk.use(createCampaign(file, founding))
  }),

  /** Always a fresh copy, so that one which has been played in is never overwritten. */
  'app.sample': onDesk({}, async (desk) => {
    const { createSample, SAMPLE_NAME } = await import('../sample')
    const numbered = (copy: number) =>
      campaignPath(campaignsFolder(), copy > 1 ? `${SAMPLE_NAME} ${copy}` : SAMPLE_NAME)
    let copy = 1
    while (existsSync(numbered(copy))) copy++
    return desk.use(createSample(numbered(copy)))
  }),

  'app.open': onDesk({ path: z.string().optional() }, async (desk, { path }) => {
    const pick = () =>
      dialog.showOpenDialog(desk.window, {
        title: 'Open a campaign',
        defaultPath: dirname(preferences().recent[0]?.path ?? join(campaignsFolder(), 'any')),
        filters: [{ name: 'Starlane campaigns', extensions: [EXTENSION] }],
        properties: ['openFile'],
      })
    const chosen = path ?? (await pick()).filePaths[0]
    if (chosen) await desk.open(chosen)
    return { opened: chosen !== undefined }
  }),

  'app.closeCampaign': onDesk({}, (desk) => desk.use(undefined)),

  'app.forget': onDesk({ path: z.string() }, (_desk, { path }) =>
    prefer({ recent: preferences().recent.filter((each) => each.path !== path) }),
  ),

  'app.pickFolder': onDesk({}, async (desk) => {
    const { filePaths } = await dialog.showOpenDialog(desk.window, {
      defaultPath: app.getPath('documents'),
      properties: ['openDirectory', 'createDirectory'],
    })
    return filePaths[0] ? desk.allow(filePaths[0]) : null
  }),

  'app.pickFiles': onDesk({}, async (desk) => {
    const { filePaths } = await dialog.showOpenDialog(desk.window, {
      defaultPath: preferences().importFolder ?? app.getPath('documents'),
      properties: ['openFile', 'multiSelections'],
    })
    if (filePaths[0]) prefer({ importFolder: dirname(filePaths[0]) })
    return filePaths.map((path) => desk.allow(path))
  }),

  'app.pickSavePath': onDesk({ fileName: z.string() }, async (desk, { fileName }) => {
    const extension = extname(fileName).slice(1)
    const { filePath } = await dialog.showSaveDialog(desk.window, {
      defaultPath: join(
        preferences().exportFolder ?? app.getPath('documents'),
        filenamify(fileName, { maxLength: 200 }),
      ),
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    if (!filePath) return null
    prefer({ exportFolder: dirname(filePath) })
    return desk.allow(filePath)
  }),

  'app.showInFolder': onDesk({ path: z.string() }, (_desk, { path }) => shell.showItemInFolder(path)),

  'app.prefer': onDesk(
    { theme: z.enum(['dark', 'light', 'system']).optional(), showLog: z.boolean().optional() },
    (_desk, changes) => {
      prefer(changes)
      nativeTheme.themeSource = preferences().theme
    },
  ),

  'app.remember': onDesk({ route: z.string().max(500) }, (desk, { route }) => desk.remember(route)),

  'app.keepDraft': onDesk({ path: z.string(), draft: input.prose }, (_desk, { path, draft }) =>
    prefer({ recent: preferences().recent.map((each) => (each.path === path ? { ...each, draft } : each)) }),
  ),

  'app.playerScreen': onDesk({}, (desk) => desk.showPlayerScreen()),

  'app.cancelJob': onDesk({}, (desk) => desk.cancelJob()),

  /** The page has saved its pending text. */
  'app.close': onDesk({}, (desk) => void setImmediate(() => desk.window.isDestroyed() || desk.window.destroy())),
}

export type AppApi = typeof appApi
