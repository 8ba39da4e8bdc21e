import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { protocol } from 'electron'
import { CONTENT_SECURITY_POLICY, SCHEME } from './security'

const TYPES: Record<string, string> = {
  '.html': 'text/html',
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
  async function find(pathname: string): ReturnType<Pictures> {
    const [, hash] = /^\/pictures\/([0-9a-f]{64})$/.exec(pathname) ?? []
    if (hash) return pictures(hash)
    // No step of such a path can lead out of the folder.
    if (!/^\/(assets\/)?\w[\w.-]*$/.test(pathname)) return undefined
    return {
      bytes: readFileSync(join(__dirname, '../renderer', pathname)),
      mime: TYPES[extname(pathname)] ?? 'text/plain',
    }
  }

  protocol.handle(SCHEME, async ({ url }) => {
    const found = await find(new URL(url).pathname).catch(() => undefined)
    return new Response(found && (found.bytes as Buffer<ArrayBuffer>), {
      status: found ? 200 : 404,
      headers: {
        'Content-Type': found?.mime ?? 'text/plain',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    })
  })
}
