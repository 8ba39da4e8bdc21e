import { resolve } from 'node:path'
import { app, ipcMain, Menu, nativeTheme } from 'electron'
import { logError } from './errorLog'
import { installMenu } from './menu'
import { preferences } from './preferences'
import { registerScheme, serveApp } from './protocol'
import { lockDown } from './security'
import { openGmWindow } from './window'

const argument = process.argv.slice(1).findLast((each) => /^[^-].*\.starlane$/i.test(each))

/** The campaign to open: from the command line, or on macOS from the Finder. */
let wanted = argument && resolve(argument)

function start(): void {
  nativeTheme.themeSource = preferences().theme
  lockDown()
  serveApp(async (hash) => (await desk).picture(hash))
  const window = openGmWindow()
  installMenu(window)

  // The rules load and the campaign opens while the page's process starts.
  const desk = import('./desk').then(({ Desk }) => new Desk(window).resume(wanted))
  ipcMain.handle('call', async (event, name, input, options) => (await desk).answer(event, name, input, options))
  window.webContents.ipc.handle('admit', async (_event, paths: string[]) =>
    desk.then((open) => paths.map((path) => open.allow(path))),
  )
  window.on('closed', () => void desk.then((open) => open.shutDown()).finally(() => app.quit()))

  function comeForward(path: string | undefined): void {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    if (path) void desk.then((open) => open.openUnasked(path))
  }
  app.on('second-instance', (_event, _argv, _folder, data) => comeForward((data as { wanted?: string }).wanted))
  app.on('open-file', (_event, path) => comeForward(path))
}

if (app.requestSingleInstanceLock({ wanted })) {
  process.on('uncaughtException', (error) => logError('main', error))
  process.on('unhandledRejection', (error) => logError('main', error))
  registerScheme()
  // Spares Electron from building a default menu that would be thrown away.
  Menu.setApplicationMenu(null)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    wanted = path
  })
  // The app quits by itself, once the last backup is done.
  app.on('window-all-closed', () => undefined)
  void app.whenReady().then(start)
} else app.quit()
