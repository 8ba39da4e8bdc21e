import { once } from 'node:events'
import { createRequire } from 'node:module'
import Sqlite from 'better-sqlite3'

/** What is wrong with a database that nothing else has open, or null. It is sent to a worker as source, so it stands alone. */
function inspect(Database: typeof Sqlite, path: string): string | null {
  try {
    const sqlite = new Database(path, { fileMustExist: true, timeout: 250 })
    try {
      sqlite.pragma('trusted_schema = OFF')
      const verdict = sqlite.pragma('integrity_check(1)', { simple: true })
      return verdict === 'ok' ? null : 'SQLITE_CORRUPT'
    } finally {
      sqlite.close()
    }
  } catch (error) {
    return String((error as { code?: string }).code)
  }
}

function raise(code: string | null): void {
  if (code) throw Object.assign(new Error(`The file did not pass its check: ${code}`), { code })
}

export const verifyNow = (path: string): void => raise(inspect(Sqlite, path))

/** Reads the whole file, in a worker, since that takes as long as the campaign is large. */
export async function verify(path: string): Promise<void> {
  const { Worker } = await import('node:worker_threads')
  const library = createRequire(import.meta.url).resolve('better-sqlite3')
  const source = `const { parentPort, workerData } = require('node:worker_threads')
    parentPort.postMessage((${String(inspect)})(require(workerData.library), workerData.path))`
  const [code] = await once(new Worker(source, { eval: true, workerData: { library, path } }), 'message')
  raise(code as string | null)
}
