// Preferences and view state live outside the campaign file, and outside undo.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileSync } from 'atomically'
import { app } from 'electron'

export interface Preferences {
  theme: 'dark' | 'light' | 'system'
  showLog: boolean
  window?: { width: number; height: number; maximized: boolean }
  /** Newest first, each with the screen that the GM left it on, and any half-typed log line. */
  recent: { path: string; name: string; route: string; draft?: string; closedAs?: string }[]
  /** Whether the newest was still open when Starlane closed. */
  reopen: boolean
  /** The second place for backups. */
  backupFolder?: string
  exportFolder?: string
  importFolder?: string
}

const DEFAULTS: Preferences = { theme: 'dark', showLog: true, recent: [], reopen: false }

const file = () => join(app.getPath('userData'), 'preferences.json')

let loaded: Preferences | undefined

export function preferences(): Preferences {
  try {
    loaded ??= { ...DEFAULTS, ...(JSON.parse(readFileSync(file(), 'utf8')) as Partial<Preferences>) }
  } catch {
    loaded = DEFAULTS
  }
  return loaded
}

export function prefer(changes: Partial<Preferences>): void {
  const next = { ...preferences(), ...changes }
  if (JSON.stringify(next) === JSON.stringify(loaded)) return
  loaded = next
  try {
    writeFileSync(file(), JSON.stringify(loaded, null, 2), { fsync: false })
  } catch {
    // A preference that cannot be saved must not get in the way of play.
  }
}
