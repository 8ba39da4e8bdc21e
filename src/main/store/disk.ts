// Putting whole files in place, so that a kill, a power cut or a virus scanner leaves no half of one.
import { closeSync, fsyncSync, openSync, readdirSync, rmSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import stubborn from 'stubborn-fs'

const WINDOWS = process.platform === 'win32'

/** Milliseconds of retries. On Windows a virus scanner holds each new file for a while; elsewhere a refusal is final. */
const PATIENCE = { waiting: WINDOWS ? 30_000 : 0, blocking: WINDOWS ? 3000 : 0 }

/** A rename is on the disk only once its folder is. */
export function syncFolder(folder: string): void {
  let descriptor: number | undefined
  try {
    descriptor = openSync(folder, 'r')
    fsyncSync(descriptor)
  } catch {
    // Windows and some network file systems cannot sync a folder.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

/** For a file that was copied or streamed. SQLite syncs those that it writes. */
export async function syncFile(path: string): Promise<void> {
  const file = await open(path, 'r+')
  await file.sync().finally(() => file.close())
}

export async function moveIntoPlace(from: string, to: string): Promise<void> {
  await stubborn.retry.rename({ timeout: PATIENCE.waiting })(from, to)
  syncFolder(dirname(to))
}

/** For the moments at which no command may come in between. */
export function moveIntoPlaceNow(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: PATIENCE.blocking })(from, to)
  syncFolder(dirname(to))
}

/** Removes what is no longer needed. What cannot go now is met again by a later clearing. */
export function discard(path: string): void {
  try {
    // Node retries only when `recursive` is set.
    rmSync(path, { force: true, recursive: true, maxRetries: 3 })
  } catch {
    // It must not hide the outcome of the work that it follows.
  }
}

/** The names in a folder, or none if it is missing, unplugged or closed to us. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

const SCRATCH_NAME = /^(\.starlane-(\d+)-[0-9a-f]{8}\.partial)(-journal)?$/

const scratchInUse = new Set<string>()

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** Removes the unfinished files of any Starlane that was killed. */
export function clearScratch(folder: string): void {
  for (const name of namesIn(folder)) {
    const [, scratch, pid] = SCRATCH_NAME.exec(name) ?? []
    if (!scratch) continue
    const inUse = Number(pid) === process.pid ? scratchInUse.has(scratch) : isRunning(Number(pid))
    if (!inUse) discard(join(folder, name))
  }
}

export interface Scratch extends Disposable {
  path: string
}

/** A free name for an unfinished file. It holds the process's id, by which `clearScratch` knows when it is abandoned. */
export function scratchIn(folder: string): Scratch {
  clearScratch(folder)
  const name = `.starlane-${process.pid}-${crypto.randomUUID().slice(0, 8)}.partial`
  const path = resolve(folder, name)
  scratchInUse.add(name)
  return {
    path,
    [Symbol.dispose]() {
      discard(path)
      discard(`${path}-journal`)
      scratchInUse.delete(name)
    },
  }
}
