import { app, session } from 'electron'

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

/** No navigation, no new windows, no permissions and no network. */
export function lockDown(): void {
  const { defaultSession } = session
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isOurs(url) }))
  defaultSession.setPermissionRequestHandler((_contents, permission, decide) =>
    decide(permission === 'clipboard-sanitized-write'),
  )
  defaultSession.setPermissionCheckHandler((_contents, permission) => permission === 'clipboard-sanitized-write')
  // The spellchecker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}
