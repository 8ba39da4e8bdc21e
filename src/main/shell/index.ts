import { app, ipcMain, Menu, nativeTheme } from 'electron'
import { installMenu } from './menu'
import { preferences } from './preferences'
import { registerScheme, serveApp } from './protocol'
import { lockDown } from './security'
import { openGmWindow } from './window'

registerScheme()
// Spares Electron from building a default menu that would be thrown away.
Menu.setApplicationMenu(null)

void app.whenReady().then(() => {
  nativeTheme.themeSource = preferences().theme
  lockDown()
  serveApp(async (hash) => (await desk).picture(hash))
  const window = openGmWindow()
  installMenu(window)

  // The rules load and the campaign opens while the page's process starts.
  const desk = import('./desk').then(({ Desk }) => new Desk(window))
  ipcMain.handle('call', async (event, name, input, options) => (await desk).answer(event, name, input, options))
  window.webContents.ipc.handle('admit', async (_event, paths: string[]) =>
    desk.then((open) => paths.map((path) => open.allow(path))),
  )
  window.on('closed', () => void desk.then((open) => open.shutDown()).finally(() => app.quit()))
})
