// The least that an Electron, Vue and SQLite app can be: one window, and one commit for each call.
const { readFileSync } = require('node:fs')
const { join } = require('node:path')
const Sqlite = require('better-sqlite3')
const { app, BrowserWindow, ipcMain, Menu } = require('electron')

Menu.setApplicationMenu(null)
void app.whenReady().then(() => {
  const webPreferences = { preload: join(__dirname, 'barePreload.cjs'), spellcheck: false }
  void new BrowserWindow({ width: 1440, height: 900, webPreferences }).loadFile(join(__dirname, 'bare.html'))

  const profile = app.getPath('userData')
  const sqlite = new Sqlite(join(profile, 'bare.sqlite'))
  for (const pragma of JSON.parse(readFileSync(join(profile, 'pragmas.json'), 'utf8'))) sqlite.pragma(pragma)
  sqlite.exec('CREATE TABLE IF NOT EXISTS lines (id INTEGER PRIMARY KEY, text TEXT)')
  const [insert, last] = ['INSERT INTO lines (text) VALUES (?)', 'SELECT max(id) AS id FROM lines'].map((sql) =>
    sqlite.prepare(sql),
  )
  ipcMain.handle('commit', (_event, text) => insert.run(text).lastInsertRowid)
  ipcMain.handle('last', () => last.get().id)
})
