import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { protocol } from 'electron'
import { CONTENT_SECURITY_POLICY, SCHEME } from './security'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
}

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

type Pictures = (hash: string) => Promise<{ bytes: Buffer; mime: string } | undefined>

/** Serves the built pages and the open campaign's pictures, and nothing else. */
export function serveApp(pictures: Pictures): void {
  const respond = (body: Buffer | undefined, type = 'text/plain') =>
    new Response(body && new Uint8Array(body), {
      status: body ? 200 : 404,
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    })

  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url)
    const [, hash] = /^\/pictures\/([0-9a-f]{64})$/.exec(pathname) ?? []
    if (hash) return pictures(hash).then((picture) => respond(picture?.bytes, picture?.mime))
    // No step of such a path can lead out of the folder.
    if (!/^\/(assets\/)?\w[\w.-]*$/.test(pathname)) return respond(undefined)
    const file = await readFile(join(__dirname, '../renderer', pathname)).catch(() => undefined)
    return respond(file, TYPES[extname(pathname)])
  })
}
