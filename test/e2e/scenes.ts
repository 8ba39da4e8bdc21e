/** Adds a ship at Tatooine with the party aboard, and fresh nav data for the way to Ryloth. */
export async function readyLantern(gm) {
  await gm.go('Ships')
  await gm.click('New')
  await gm.field('Name').fill('Lantern')
  await gm.field('Hyperdrive rating').fill('2')
  await gm.pick('Where it is', 'Tatooine')
  await gm.submit('Create')
  await gm.click('Board the party')
  await gm.click('Nav data', gm.panel('Nav data'))
  await gm.pick('Between', 'Tatooine')
  await gm.pick('And', 'Ryloth')
  await gm.submit('Add')
}
