// Nothing that the GM types is lost, whatever happens to the campaign meanwhile.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

const editorOf = (gm) => gm.page.getByRole('textbox', { name: 'the note' })

async function newNote(gm, title) {
  await gm.go('Notes')
  await gm.click('New', gm.main)
  await gm.field('Title').fill(title)
  await gm.submit('Create')
  await expect(gm.field('Title', gm.main)).toHaveValue(title)
}

async function write(gm, text) {
  await gm.click('Edit the note')
  await editorOf(gm).fill(text)
  await gm.click('Done')
  await expect(gm.main.getByRole('article')).toContainText(text)
}

const pathOf = async (gm) => (await gm.call('app.state')).open.path

/** A copy of the campaign as it stands, and what a sync client does with one: writes it over the open file. */
async function copyToComeBack(gm) {
  const copy = join(gm.home, 'copy.starlane')
  copyFileSync(await pathOf(gm), copy)
  return (path) => writeFileSync(path, readFileSync(copy))
}

const returnToWindow = (gm) =>
  gm.app.evaluate(({ BrowserWindow }) => void BrowserWindow.getAllWindows()[0].emit('focus'))

async function unsavedTexts(gm) {
  await gm.click('Show it')
  const texts = (await gm.asked('Text that was not saved')).getByRole('textbox')
  return texts.evaluateAll((fields) => fields.map((field) => field.value))
}

test('undo comes back to the text as it stood on leaving the field, and at a restart', async ({ gm }) => {
  await gm.newCampaign()
  await newNote(gm, 'Plot')
  await write(gm, 'The first text')
  await gm.restart()
  await write(gm, 'The second text')
  await write(gm, 'The third text')
  for (const text of ['The second text', 'The first text']) {
    await gm.click(/^Undo/)
    await expect(gm.main.getByRole('article')).toContainText(text)
  }

  const title = gm.field('Title', gm.main)
  for (const text of ['One', 'Two']) {
    await title.fill(text)
    await title.press('Enter')
    await expect(gm.page.getByRole('button', { name: /^Undo Edit a note/ })).toBeVisible()
    await expect(gm.main.getByRole('link', { name: text })).toBeVisible()
  }
  await gm.click(/^Undo/)
  await expect(title).toHaveValue('One')
})

test('a reload keeps the text in a note, the log’s line and an open dialog', async ({ gm }) => {
  await gm.newCampaign()
  await newNote(gm, 'Plot')
  const path = await pathOf(gm)
  const overwrite = await copyToComeBack(gm)
  const line = gm.page.getByLabel('A note or a roll')
  await line.fill('Half a thought')
  await gm.call('log.note', { text: 'Only in the newer file' })
  await gm.click('Edit the note')
  overwrite(path)
  await editorOf(gm).fill('Typed as the file changed')
  await expect(gm.page.getByRole('status')).toContainText('Another program changed')
  await expect.poll(async () => (await gm.call('notes.get', { id: 1 })).body).toBe('Typed as the file changed')
  await expect(editorOf(gm)).toHaveText('Typed as the file changed')
  await expect(line).toHaveValue('Half a thought')

  await gm.click('New', gm.main)
  await gm.field('Title').fill('A second note')
  overwrite(path)
  await returnToWindow(gm)
  await expect(editorOf(gm)).not.toContainText('Typed')
  await expect(gm.field('Title')).toHaveValue('A second note')
})

test('text whose note is gone after a reload is kept, across a restart, until it is discarded', async ({ gm }) => {
  await gm.newCampaign()
  const overwrite = await copyToComeBack(gm)
  await newNote(gm, 'Plot')
  await gm.click('Edit the note')
  overwrite(await pathOf(gm))
  await editorOf(gm).fill('An hour of prep')
  await expect(gm.page.getByText('could not be saved')).toBeVisible()
  await gm.restart()
  expect(await unsavedTexts(gm)).toEqual(['An hour of prep'])
  await gm.click('Discard')
  await expect(gm.page.getByText('could not be saved')).toHaveCount(0)
})

test('nothing typed goes into another campaign that takes the file’s place', async ({ gm }) => {
  await gm.newCampaign('Other')
  await newNote(gm, 'Theirs')
  const overwrite = await copyToComeBack(gm)
  await gm.call('app.closeCampaign')
  await gm.reload()
  await gm.newCampaign('Mine')
  await newNote(gm, 'Plot')
  await gm.click('Edit the note')
  overwrite(await pathOf(gm))
  await editorOf(gm).fill('For my campaign')
  await expect(gm.page).toHaveTitle(/Other/)
  expect(await unsavedTexts(gm)).toEqual(['For my campaign'])
  expect((await gm.call('notes.get', { id: 1 })).body).toBe('')
})

test('a refused line stays in its field, and is kept when the GM moves on', async ({ gm }) => {
  await gm.newCampaign()
  await newNote(gm, 'Plot')
  const long = 'A title that runs on. '.repeat(8)
  await gm.field('Title', gm.main).fill(long)
  await gm.page.keyboard.press('Enter')
  await expect(gm.main.getByRole('alert')).toContainText('at most 120')
  await expect(gm.page.getByText('could not be saved')).toHaveCount(0)
  await gm.go('Table')
  expect(await unsavedTexts(gm)).toEqual([long])
})

test('deleting a session says what went and what stayed, and offers Undo', async ({ gm }) => {
  await gm.openSample()
  await gm.go('Journal')
  await gm.click('More for this session')
  await gm.page.getByRole('menuitem', { name: /Delete it/ }).click()
  const toast = gm.page.getByRole('status')
  await expect(toast).toContainText(/Deleted Session \d+.*Kept \d+ log lines? as prep/)
  const left = (await gm.call('sessions.list')).length
  await gm.click('Undo', toast)
  await expect.poll(async () => (await gm.call('sessions.list')).length).toBe(left + 1)
})

test('Ctrl+K completes an order, previews it, and runs the one that is chosen', async ({ gm }) => {
  await gm.openSample()
  const { keyboard } = gm.page
  await keyboard.press('ControlOrMeta+K')
  const line = gm.dialog.getByRole('combobox')
  await line.fill('hit tess')
  await expect(gm.dialog.getByRole('option', { name: /hit Tessik Oru/ })).toBeVisible()
  await keyboard.press('Tab')
  await expect(line).toHaveValue('hit Tessik Oru ')
  await keyboard.type('8 stun')
  await expect(gm.dialog.getByRole('region', { name: 'Preview' })).toContainText('Tessik Oru takes')

  await line.fill('hit a 3')
  const second = gm.dialog.getByRole('option', { name: /^Hit/ }).nth(1)
  const [, name] = /Hit (.*) for 3/.exec(await second.innerText())
  await keyboard.press('ArrowDown')
  await expect(gm.dialog.getByRole('region', { name: 'Preview' })).toContainText(name)
  await keyboard.press('Enter')
  await expect(gm.page.getByRole('button', { name: `Undo Hit: ${name}` })).toBeVisible()
})
