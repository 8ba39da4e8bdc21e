// npm run bench -- [--json] [--seed 1] [--only launch,search]
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir, totalmem } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { giveUp, tell } from '../../scripts/setup/shell.mjs'
import { keysOf } from './keys'
import { partsFor, type Results } from './parts'
import { reportOf } from './report'

const { values: options } = parseArgs({
  options: {
    json: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
  },
})

const folder = mkdtempSync(join(tmpdir(), 'starlane-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

const { contents, parts } = await partsFor(options.seed, folder)
const chosen = options.only?.split(',') ?? Object.keys(parts)
if (!chosen.every((name) => name in parts)) giveUp(`--only takes some of ${Object.keys(parts).join(',')}.`)

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`
const machine = `${cpus().length} × ${cpus()[0]?.model}, ${memory}, ${process.platform}, Electron ${process.versions.electron}`
const results: Results = { seed: options.seed, machine, contents }
for (const name of chosen) {
  tell(`timing ${name}, ${Math.round(process.uptime())} s into the run.`)
  results[name] = await parts[name]()
}
console.log(options.json ? JSON.stringify({ ...keysOf(results), ...results }, null, 2) : reportOf(results))
