import { app, type BrowserWindow, type Session, session, type WebFrameMain } from 'electron'

export const SCHEME = 'starlane'

const devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined

export const ORIGIN = devServer ?? `${SCHEME}://app`

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const isOurs = (url: string) =>
  url.startsWith(`${SCHEME}://app/`) || (devServer !== undefined && new URL(url).host === new URL(devServer).host)

/** Whether a message came from that window's own page. */
export const isFrom = (frame: WebFrameMain | null, window: BrowserWindow | undefined): boolean =>
  frame?.origin === ORIGIN && frame === window?.webContents.mainFrame

/** No host resolves, which also stops what Chromium does outside any page. It must be called before the app is ready. */
export function goOffline(): void {
  if (!devServer) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
}

/** The session loads only what `mayLoad` allows, grants only `permissions`, and downloads nothing. */
export function restrict(own: Session, mayLoad: (url: string) => boolean, permissions: string[] = []): void {
  own.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !mayLoad(url) }))
  own.setPermissionRequestHandler((_contents, permission, decide) => decide(permissions.includes(permission)))
  own.setPermissionCheckHandler((_contents, permission) => permissions.includes(permission))
  own.on('will-download', (event) => event.preventDefault())
  // The spellchecker would download its dictionaries.
  own.setSpellCheckerEnabled(false)
  own.setSpellCheckerLanguages([])
}

/** No navigation, no new windows, no permissions and no network. */
export function lockDown(): void {
  restrict(session.defaultSession, isOurs, ['clipboard-sanitized-write'])
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}
