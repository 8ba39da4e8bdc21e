// npm run bench -- [--json] [--seed 1] [--samples 40] [--launches 5]
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { giveUp, tell } from '../../scripts/setup/shell.mjs'
import { onCopyOf } from '../support/player'
import { contentsOf, generated, type Size } from './generate'
import { timeLaunch } from './launch'
import { timeProcedures } from './procedures'
import { type Measured, reportOf, type Results } from './report'

const { values: options } = parseArgs({
  options: {
    json: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    samples: { type: 'string', default: '40' },
    launches: { type: 'string', default: '5' },
  },
})

const { seed } = options
const [samples, launches] = (['samples', 'launches'] as const).map((name) =>
  /^\d+$/.test(options[name]) ? Number(options[name]) : giveUp(`--${name} takes a whole number; 0 skips that part.`),
)

const folder = mkdtempSync(join(tmpdir(), 'starlane-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

async function measure(size: Size): Promise<Measured> {
  const original = generated(size, seed)
  tell(`timing the ${size} campaign.`)
  const launch = await timeLaunch(original, folder, launches)
  return onCopyOf(original, join(folder, `${size}.starlane`), async (campaign) => ({
    contents: contentsOf(campaign),
    launch,
    procedures: await timeProcedures({ campaign, folder }, seed, samples),
  }))
}

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Electron ${process.versions.electron}`
const results: Results = { seed, machine, small: await measure('small'), large: await measure('large') }
console.log(options.json ? JSON.stringify(results, null, 2) : reportOf(results))
