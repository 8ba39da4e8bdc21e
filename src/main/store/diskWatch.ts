import { closeSync, fstatSync, openSync, readSync, type Stats, statSync } from 'node:fs'
import type { Database } from 'better-sqlite3'

/** `identical copy`: another file has taken the path, with the same content, as when a sync client writes one back. */
export type DiskState = 'as left' | 'identical copy' | 'gone' | 'overwritten'

const HEADER_BYTES = 100

/**
 * Tells whether another program has changed an open file, by its content, since sync clients change its times alone.
 * Two small reads are enough. Any other SQLite program's commit changes the header. Starlane's own do not, under an
 * exclusive lock, so each puts a new random stamp in the page of the `identity` table.
 */
export class DiskWatch {
  /** Closing any descriptor of a file drops the whole process's POSIX locks on it, so this one lasts as long as they do. */
  private descriptor: number | undefined
  private readonly pageSize: number
  private readonly stampPage: number
  private left!: { stats: Stats; sample: Buffer }
  /** Something has set the file's time, and so may have changed a part that is not read here. */
  touched = false

  constructor(private readonly sqlite: Database) {
    this.pageSize = sqlite.pragma('page_size', { simple: true }) as number
    this.stampPage = sqlite
      .prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'identity'`)
      .pluck()
      .get() as number
    this.descriptor = openSync(sqlite.name, 'r')
    this.noteOwnWrite()
  }

  noteOwnWrite(): void {
    if (this.descriptor === undefined) return
    this.left = { stats: fstatSync(this.descriptor), sample: this.sampleOf(this.descriptor) }
  }

  state(): DiskState {
    // Whatever is there now is not what this connection reads.
    if (this.descriptor === undefined) return 'overwritten'
    const now = statSync(this.sqlite.name, { throwIfNoEntry: false })
    if (!now?.isFile()) return 'gone'
    if (now.ino !== this.left.stats.ino) return this.isIdenticalCopy() ? 'identical copy' : 'gone'
    if (this.sqlite.inTransaction) return 'as left'
    if (now.mtimeMs !== this.left.stats.mtimeMs) this.touched = true
    return this.matches(this.descriptor) ? 'as left' : 'overwritten'
  }

  /** Call it after the connection has closed. */
  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor)
    this.descriptor = undefined
  }

  private isIdenticalCopy(): boolean {
    const other = openSync(this.sqlite.name, 'r')
    try {
      return this.matches(other)
    } finally {
      closeSync(other)
    }
  }

  private matches(descriptor: number): boolean {
    return fstatSync(descriptor).size === this.left.stats.size && this.sampleOf(descriptor).equals(this.left.sample)
  }

  private sampleOf(descriptor: number): Buffer {
    const sample = Buffer.alloc(HEADER_BYTES + this.pageSize)
    readSync(descriptor, sample, 0, HEADER_BYTES, 0)
    readSync(descriptor, sample, HEADER_BYTES, this.pageSize, (this.stampPage - 1) * this.pageSize)
    return sample
  }
}
