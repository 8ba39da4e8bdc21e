// `npm run screenshots`: the pictures in docs/images, taken of the sample campaign.
import { join } from 'node:path'
import { root } from '../../scripts/setup/shell.mjs'
import { expect, test } from '../e2e/app'

test('the manual’s pictures', async ({ gm }) => {
  async function shoot(name) {
    await gm.page.mouse.move(0, 0)
    // The map and the graph of Bonds glide into place.
    await gm.page.waitForTimeout(1000)
    const path = join(root, 'docs/images', `${name}.webp`)
    await gm.page.screenshot({ path, type: 'webp', quality: 90, animations: 'disabled', scale: 'css' })
  }

  await gm.openSample()
  await gm.call('app.prefer', { theme: 'dark' })
  await gm.reload()
  await gm.resize(1440, 900)
  await expect(gm.panel('Ships')).toContainText('Ember Lantern')
  await shoot('table')

  await gm.click('Hit Kira Vantrell')
  await gm.field('Damage').fill('24')
  await expect(gm.dialog).toContainText('feels Kira Vantrell’s pain')
  await shoot('hit')
  await gm.page.keyboard.press('Escape')

  await gm.go('Galaxy')
  await gm.pick('To', 'Tatooine', gm.main)
  await expect(gm.main).toContainText('Exact odds')
  await shoot('galaxy')

  await gm.go('Journal')
  await gm.page.keyboard.press('ControlOrMeta+E')
  await gm.field('Session').selectOption({ index: 1 })
  await gm.field('Format').selectOption({ label: 'Web page' })
  await expect(gm.dialog).toContainText('buried library')
  await shoot('export')
  await gm.page.keyboard.press('Escape')

  await gm.go('Encounter')
  await gm.call('campaign.configure', { askRolls: 'nobody' })
  await gm.click('Roll initiative and start')
  await expect(gm.main).toContainText('Round 1')
  await shoot('encounter')
})
