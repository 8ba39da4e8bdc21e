import { plainText } from '../../src/main/core'
import { newParty } from './campaign'

/** Ana is `aboard` the Kite, in play, and Ben is `ashore`. Both are at `start`. */
export function newSplit(options = {}) {
  const game = newParty(options)
  const { play, ana, ship } = game
  play('ships.board', { shipId: ship, ids: [ana] })
  const aboard = play('groups.split', { name: 'Flyers', ids: [ana] }).id
  const ashore = play('groups.list', {}).find(({ inPlay }) => inPlay).id
  play('groups.play', { id: aboard })
  const now = () => play('clock.now', {}).at
  return {
    ...game,
    aboard,
    ashore,
    now,
    start: now(),
    agenda: () => play('clock.agenda', {}).map(({ text, when }) => `${plainText(text)} ${when.fromNow}`),
    /** The players' log, as sentences. */
    told: () => play('players.log', { limit: 1000 }).map(({ text }) => plainText(text)),
    groupOf: (id) => play('groups.list', {}).find(({ members }) => members.some((one) => one.id === id))?.id,
    /** Starts a fight between someone and a new NPC. */
    duel(actorId) {
      const foe = play('characters.create', { name: 'Thug', party: false, maxHp: 20, threshold: 12 }).id
      const { id } = play('encounters.create', { name: 'Duel', withParty: false })
      play('encounters.add', { id, actorIds: [actorId, foe] })
      play('encounters.start', { id })
      return { id, foe }
    },
  }
}
