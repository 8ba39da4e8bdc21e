import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

async function note(gm, text) {
  await gm.call('log.note', { text, secret: false })
  await gm.reload()
  await expect(gm.log).toContainText(text)
}

async function openBackups(gm) {
  await gm.go('Settings')
  await gm.tab('Backups')
}

/** A campaign with one backup, and one line written after it. */
async function backedUp(gm) {
  await gm.newCampaign()
  await note(gm, 'Before the backup')
  await openBackups(gm)
  await gm.click('Back up now')
  await expect(gm.main.getByRole('row', { name: /Selona 1, 2 ABY.*By hand/ })).toBeVisible()
  await note(gm, 'After the backup')
  return (await gm.call('app.state')).open.path
}

test('a backup is restored, and the restore is reversed', async ({ gm }) => {
  await backedUp(gm)
  await gm.click('Restore', gm.main.getByRole('row', { name: /By hand/ }))
  await expect(gm.log).not.toContainText('After the backup')
  await expect(gm.log).toContainText('Before the backup')
  await gm.click('Restore', gm.main.getByRole('row', { name: /Before restore/ }))
  await expect(gm.log).toContainText('After the backup')
})

test('an archive is exported, and opens as a new campaign', async ({ gm }) => {
  const path = await backedUp(gm)
  await gm.willPick(join(gm.home, 'Keepsake.zip'))
  await gm.click('Export an archive…')
  await expect(gm.page.getByText('The archive is saved.')).toBeVisible()
  await gm.click('Open an archive…')
  await expect.poll(async () => (await gm.call('app.state')).open.path).toMatch(/Keepsake\.starlane$/)
  await expect(gm.log).toContainText('After the backup')
  expect(fs.existsSync(path)).toBe(true)
})

const SPOILS = {
  empty: [(path) => fs.truncateSync(path), 'not a Starlane campaign'],
  truncated: [(path) => fs.truncateSync(path, 40_000), 'is damaged'],
  foreign: [(path) => fs.writeFileSync(path, 'Notes. '.repeat(999)), 'not a Starlane campaign'],
  damaged: [(path) => fs.writeFileSync(path, fs.readFileSync(path).fill(7, 40_960, 81_920)), 'is damaged'],
}

for (const [state, [spoil, message]] of Object.entries(SPOILS)) {
  test(`a file that is ${state} is left untouched, and the newest good backup is offered`, async ({ gm }) => {
    const path = await backedUp(gm)
    await gm.quit()
    spoil(path)
    const bytes = fs.readFileSync(path)
    await gm.launch()
    await expect(await gm.asked('This campaign cannot be opened')).toContainText(message)
    await gm.submit('Open that backup')
    await expect(gm.log).toContainText('Before the backup')
    expect(fs.readFileSync(path).equals(bytes)).toBe(true)
  })
}

test('a file deleted while open is written again, and the window says so', async ({ gm }) => {
  test.skip(process.platform === 'win32', 'Windows lets no program delete an open database.')
  const path = await backedUp(gm)
  fs.rmSync(path)
  await gm.go('Characters')
  await expect(gm.page.getByText(/was moved or deleted while it was open. Nothing is lost/)).toBeVisible()
  await gm.restart()
  await expect(gm.log).toContainText('After the backup')
})

test('backups follow a campaign that is renamed, and a new one under its old name has none', async ({ gm }) => {
  const path = await backedUp(gm)
  const renamed = join(gm.home, 'Renamed.starlane')
  await gm.quit()
  fs.renameSync(path, renamed)
  await gm.launch({ args: [renamed] })
  await openBackups(gm)
  await gm.click('Restore', gm.main.getByRole('row', { name: /By hand/ }))
  await expect(gm.log).not.toContainText('After the backup')
  await gm.call('app.create', { name: 'Test' })
  expect((await gm.call('backups.list')).backups).toEqual([])
})

for (const [choice, hasLaterPlay] of [
  ['Restore that backup', true],
  ['Keep this copy', false],
]) {
  test(`an older copy is put in place, and the GM is asked once: ${choice}`, async ({ gm }) => {
    const path = await backedUp(gm)
    await gm.call('backups.make')
    const older = (await gm.call('backups.list')).backups.at(-1).path
    await gm.quit()
    fs.copyFileSync(older, path)
    await gm.launch()
    await expect(await gm.asked('There is a newer backup')).toContainText('Test.starlane is an older copy')
    await gm.submit(choice)
    await gm.restart()
    await expect(gm.log).toContainText('Before the backup')
    expect((await gm.log.innerText()).includes('After the backup')).toBe(hasLaterPlay)
    expect((await gm.call('app.state')).trouble).toBeNull()
  })
}

test('a file whose time alone is changed takes the next edit, with no warning', async ({ gm }) => {
  const path = await backedUp(gm)
  fs.utimesSync(path, new Date(), new Date(Date.now() + 60_000))
  await gm.call('log.note', { text: 'After the sync' })
  await gm.go('Characters')
  await expect(gm.page.getByText('Another program changed')).toHaveCount(0)
  await gm.restart()
  await expect(gm.log).toContainText('After the sync')
})

test('text that is being typed is saved when Windows shuts down', async ({ gm }) => {
  await gm.newCampaign()
  const { id } = await gm.call('characters.create', { name: 'Kira' })
  await gm.reload()
  await gm.go('Characters')
  await gm.main.getByRole('link', { name: /Kira/ }).click()
  await gm.field('Species and classes', gm.main).fill('Duros, in disguise')
  const ended = gm.app.waitForEvent('close')
  await gm.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault() {}, reasons: ['shutdown'] }),
  )
  await ended
  await gm.launch()
  expect(JSON.stringify(await gm.call('characters.get', { id }))).toContain('Duros, in disguise')
})

test('a crashed page reloads where it was, and the error log has it', async ({ gm }) => {
  await gm.openSample()
  await gm.go('Characters')
  await gm.main.getByRole('link', { name: /Tessik/ }).click()
  await expect(gm.field('Name', gm.main)).toHaveValue('Tessik Oru')
  // Playwright never lets go of a crashed page, so the new one is read through main.
  const shown = await gm.app.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
    return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      const name = document.querySelector('main [aria-label=Name]')?.value
      if (name) resolve(name)
    }, 50))`)
  })
  expect(shown).toBe('Tessik Oru')
  expect(fs.readFileSync(join(gm.home, 'data/logs/starlane.log'), 'utf8')).toContain('process ended')
})
