import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app } from 'electron'

const LARGEST = 2 ** 20

/** It stays on this machine. */
export const errorLogPath = (): string => join(app.getPath('userData'), 'logs', 'starlane.log')

export function logError(where: string, detail: unknown): void {
  const path = errorLogPath()
  try {
    mkdirSync(dirname(path), { recursive: true })
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LARGEST) renameSync(path, `${path}.old`)
    appendFileSync(
      path,
      `${new Date().toISOString()} ${where}: ${detail instanceof Error ? detail.stack : String(detail)}\n`,
    )
  } catch {
    // With the disk at fault there is nowhere left to say so.
  }
}
