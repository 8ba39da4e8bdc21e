import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from './app'

test('a GM corrects a spreadsheet’s columns, imports it, exports it and undoes it', async ({ gm }) => {
  const folder = mkdtempSync(join(tmpdir(), 'starlane-'))
  const [fleet, worlds, saved] = ['fleet.csv', 'worlds.csv', 'saved.csv'].map((name) => join(folder, name))
  writeFileSync(
    fleet,
    'Our fleet\nShip;Structure;Hyperdrive;Location\nPaper Moth;120;0,5;Ashfall\nLong Arrears;900;fast;\n',
  )
  writeFileSync(worlds, 'Ashfall,S-11,Hutt Space\nBrine,L-10,Core\n')
  await gm.newCampaign()
  await gm.go('Import')
  await gm.tab('Spreadsheets and galaxy data')
  await gm.willPick(fleet, worlds)
  await gm.click('Choose files…')

  const panel = gm.panel('fleet.csv')
  await expect(panel).toContainText('Row 4, left out: Hyperdrive is “fast”.')
  await expect(panel).toContainText('Not used: Structure.')
  await panel.getByLabel('Read Structure as').selectOption('Hit points')
  await expect(panel).not.toContainText('Not used: Structure.')
  await gm.click('Import 3')
  await gm.chooses('Which region does Hutt Space count as?', 'Mid Rim')
  await expect(gm.log).toContainText('3 records added')
  expect(await gm.call('systems.find', { search: 'Ashfall' })).toMatchObject([{ region: 'Mid Rim', grid: 'S-11' }])

  await gm.willPick(saved)
  await gm.click('Ships', gm.panel('Export a table'))
  await expect(gm.page.getByText('The table is saved, for the GM only.')).toBeVisible()
  expect(readFileSync(saved, 'utf8')).toMatch(/Paper Moth,no,normal,0\.5,.*Ashfall,Colossal,1,,120,/)

  await gm.click(/^Undo/)
  await expect.poll(() => gm.call('systems.find', { search: 'Ashfall' })).toEqual([])
  rmSync(folder, { recursive: true })
})
