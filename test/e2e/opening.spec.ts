// The ways in which the system hands Starlane a campaign.
import { execFile } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { ensureElectron, sandboxFlags } from '../../scripts/setup/electron.mjs'
import { root } from '../../scripts/setup/shell.mjs'
import { expect, test } from './app'

/** The last one stays open. */
async function campaigns(gm, ...names) {
  for (const name of names) await gm.call('app.create', { name })
  await gm.reload()
  return names.map((name) => join(gm.home, 'Starlane', `${name}.starlane`))
}

/** Resolves once the second process has ended by itself. */
const launchAgain = (gm, ...args) =>
  promisify(execFile)(ensureElectron(), [root, ...sandboxFlags, `--user-data-dir=${join(gm.home, 'data')}`, ...args], {
    cwd: gm.home,
    timeout: 30_000,
  })

const shows = (gm, name) => expect(gm.page).toHaveTitle(`${name} – Starlane`)

test('a path on the command line opens in place of the last campaign', async ({ gm }) => {
  const [first] = await campaigns(gm, 'Outer Rim Blues', 'Second')
  await gm.quit()
  await gm.launch({ args: [first] })
  await shows(gm, 'Outer Rim Blues')
})

test('a second launch hands its campaign to the running app, and ends', async ({ gm }) => {
  const [, second] = await campaigns(gm, 'Yag’Dhul nights', 'Second #2', 'Third')
  await launchAgain(gm)
  await shows(gm, 'Third')
  await launchAgain(gm, join('Starlane', 'Yag’Dhul nights.starlane'))
  await shows(gm, 'Yag’Dhul nights')
  await launchAgain(gm, pathToFileURL(second).href)
  await shows(gm, 'Second #2')
  expect(gm.app.windows()).toHaveLength(1)
})

test('a second launch with a file that is no campaign says so, and the open one stays', async ({ gm }) => {
  await campaigns(gm, 'First')
  const path = join(gm.home, 'letter.starlane')
  writeFileSync(path, 'Dear GM, '.repeat(100))
  await launchAgain(gm, path)
  await expect(gm.page.getByText('letter.starlane is not a Starlane campaign')).toBeVisible()
  expect(await gm.call('campaign.get')).toMatchObject({ name: 'First' })
  expect(readFileSync(path, 'utf8')).toBe('Dear GM, '.repeat(100))
})

test('the event that the Finder sends opens its campaign', async ({ gm }) => {
  const [first] = await campaigns(gm, 'First', 'Second')
  await gm.app.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), first)
  await shows(gm, 'First')
})

test('text that is still being typed is saved in its own campaign before another is opened', async ({ gm }) => {
  const [first, second] = await campaigns(gm, 'First', 'Second')
  const { id } = await gm.call('characters.create', { name: 'Kira' })
  const open = (path) => gm.app.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), path)
  await gm.reload()
  await gm.go('Characters')
  await gm.main.getByRole('link', { name: /Kira/ }).click()
  await gm.field('Species and classes', gm.main).fill('Duros, in disguise')
  await open(first)
  await shows(gm, 'First')
  await open(second)
  await shows(gm, 'Second')
  expect(JSON.stringify(await gm.call('characters.get', { id }))).toContain('Duros, in disguise')
})
