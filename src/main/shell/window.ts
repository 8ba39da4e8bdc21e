import { join } from 'node:path'
import { app, BrowserWindow, type BrowserWindowConstructorOptions, nativeTheme, screen } from 'electron'
import type { ShellEvent } from './bridge'
import { logError } from './errorLog'
import { prefer, preferences } from './preferences'
import { ORIGIN } from './security'

export function send(window: BrowserWindow | undefined, event: ShellEvent): void {
  if (window && !window.isDestroyed()) window.webContents.send('event', event)
}

export function openWindow(page: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Starlane',
    icon: join(app.getAppPath(), 'resources/window-icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0b0f16' : '#eef1f5',
    ...options,
    webPreferences: {
      preload: join(app.getAppPath(), 'out/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  let crashedAt = 0
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    logError(page, `the page's process ended: ${reason}`)
    // It opens where it was; but a page that cannot even start is not tried for ever.
    if (reason !== 'clean-exit' && Date.now() - crashedAt > 1000)
      setImmediate(() => window.isDestroyed() || window.reload())
    crashedAt = Date.now()
  })
  void window.loadURL(`${ORIGIN}/${page}`)
  return window
}

/** How long the page gets to save pending text before the window closes regardless. */
const PATIENCE = 3000

const MIN_WIDTH = 1100
/** A 1080p laptop at 150% is 720 high, and Windows’ taskbar takes 48 of that. */
const MIN_HEIGHT = 660

export function openGmWindow(): BrowserWindow {
  const { width, height, maximized } = preferences().window ?? { width: 1440, height: 900, maximized: false }
  const room = screen.getPrimaryDisplay().workAreaSize
  const size = { width: Math.min(width, room.width), height: Math.min(height, room.height) }
  const smallest = { minWidth: Math.min(MIN_WIDTH, room.width), minHeight: Math.min(MIN_HEIGHT, room.height) }
  const window = openWindow('index.html', { ...size, ...smallest })
  if (maximized) window.maximize()

  window.on('close', (event) => {
    const { width, height } = window.getNormalBounds()
    prefer({ window: { width, height, maximized: window.isMaximized() } })
    event.preventDefault()
    send(window, { type: 'closing' })
    setTimeout(() => window.isDestroyed() || window.destroy(), PATIENCE)
  })
  return window
}
