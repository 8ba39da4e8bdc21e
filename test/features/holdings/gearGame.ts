import { plainText } from '../../../src/main/core'
import { newParty } from '../../support/campaign'

export function gearGame() {
  const party = newParty()
  const { play } = party
  const itemsOf = (keeper) => play('gear.list', { keeper }).items
  return {
    ...party,
    ANA: `character:${party.ana}`,
    BEN: `character:${party.ben}`,
    KITE: `ship:${party.ship}`,
    itemsOf,
    /** Such as `['2 Medpac']`. With no keeper, it is the party's shared gear. */
    held: (keeper = null) => itemsOf(keeper).map(({ count, name }) => `${count} ${name}`),
    add: (keeper, name, more = {}) => play('gear.add', { keeper, name, ...more }).id,
    order: (text) => play('orders.run', { text }),
    balances: () => play('purses.list', {}).map(({ balance }) => balance),
    playersLog: () => play('players.log', {}).map(({ text }) => (typeof text === 'string' ? text : plainText(text))),
  }
}
