import { NOTE_PLANTINGS } from './secretsInNotes'

// Every place that a secret can be kept. Each planting hides `marker` in a new party's campaign, and plays on.
// Where a secret is not text, it returns the words that would give it away.
const hidden = (play, name) => play('characters.create', { name, secret: true, maxHp: 50, threshold: 5 }).id

export const PLANTINGS = {
  'a note': ({ play }, marker) => void play('log.type', { text: marker }),
  ...NOTE_PLANTINGS,
  'a Bond’s history': ({ play, bond }, marker) => void play('bonds.edit', { id: bond, history: marker }),
  'a secret attacker': ({ play, hit, ana }, marker) => void hit(ana, 20, {}, { attackerId: hidden(play, marker) }),
  'a deleted secret character'({ play, hit }, marker) {
    const id = hidden(play, marker)
    hit(id, 9)
    play('actors.delete', { id })
  },
  'a character made secret later'({ play, hit, ana }, marker) {
    play('characters.edit', { id: ana, name: marker })
    hit(ana, 20)
    play('secrets.set', { ref: `character:${ana}`, secret: true })
  },
  'a death at a secret killer’s hand'({ play, ben }, marker) {
    play('harm.slay', { id: ben, killerId: hidden(play, marker) })
    return [marker, 'is dead']
  },
  'a secret helper'({ play, jump }, marker) {
    jump(30, { 'B6:aid': 15 }, { aidIds: [hidden(play, marker)] })
  },
  'a secret Chain'({ play, hit, ana, bond }) {
    play('secrets.set', { ref: `bond:${bond}`, secret: true })
    hit(ana, 20)
    return ['Chain', 'Force Bond', 'pain']
  },
  'powers and aid through a secret Chain'({ play, ana, ben, bond }, marker) {
    play('secrets.set', { ref: `bond:${bond}`, secret: true })
    play('chains.perceive', { bondId: bond, means: 'comms' })
    const [theirs, mine] = [
      [ben, marker],
      [ana, 'Surge'],
    ].map(([actorId, name]) => play('powers.setCopies', { actorId, kind: 'power', name, copies: 2 }).catalogId)
    play('chains.usePower', { bondId: bond, actorId: ana, catalogId: theirs, payWithId: mine })
    play('chains.aid', { bondId: bond, actorId: ben, free: true }, { 'B6:aid': 20 })
    play('chains.learn', { bondId: bond, actorId: ana, lesson: 'power', names: [marker], takes: '1h' })
    play('clock.advance', { by: '2h' })
    play('harm.slay', { id: ben })
    return [marker, 'perceive', 'aids', 'lingers', 'bears the name']
  },
  'a passive check'({ play, ana, ben }) {
    for (const id of [ana, ben]) play('characters.edit', { id, abilities: { cha: 10 } })
    play('forceUse.passive', {}, { 'P1:check': 33 })
    return ['passively', 'vision']
  },
  'a hidden foe, and the encounter’s name'({ play, hit }, marker) {
    const { id } = play('encounters.create', { name: marker, withParty: true })
    const foe = play('characters.create', { name: marker, party: false, maxHp: 9, threshold: 5 }).id
    play('encounters.add', { id, actorIds: [foe], hidden: true })
    play('encounters.start', { id })
    hit(foe, 3)
  },
  'the name behind an alias'({ play, hit, ana }, marker) {
    const { id } = play('encounters.create', { name: 'Fight', withParty: true })
    const foe = play('characters.create', { name: marker, party: false, maxHp: 9, threshold: 5 }).id
    play('encounters.add', { id, actorIds: [foe], alias: 'A stranger' })
    play('encounters.start', { id })
    hit(ana, 20, {}, { attackerId: foe })
    hit(foe, 30)
  },
  'a secret event'({ play }, marker) {
    play('events.create', { name: marker, date: '+1h' })
    play('clock.advance', { by: '2h' })
  },
  'a secret ship'({ play, ana, ship }, marker) {
    const shipId = play('ships.create', { name: marker, secret: true }).id
    play('ships.board', { shipId, ids: [ana] })
    play('navData.copy', { id: play('navData.add', { shipId, covers: { scope: 'galaxy' } }).id, toShipId: ship })
  },
  'a secret system'({ play, jump }, marker) {
    jump(30, {}, { toId: play('systems.create', { name: marker, region: 'Outer Rim', secret: true }).id })
    play('clock.advance', { by: '9d' })
  },
  'a secret trip'({ play, jump }, marker) {
    jump(30, {}, { toId: play('systems.create', { name: marker, region: 'Outer Rim' }).id, secret: true })
    play('clock.advance', { by: '9d' })
  },
  'the hazard roll, final DC and margin'({ jump }, marker) {
    jump(900, {}, { dc: { lines: [{ source: marker, value: 123 }] } })
    return [marker, 'Hazard', '153', '747']
  },
  'an accident still to come': ({ jump, ship }, marker) =>
    void jump(1, { [`A8:${ship}`]: 100, 'A8:whim': 'whim', 'A8:invent': marker }),
  'a secret check': ({ play, ana }, marker) => void play('checks.roll', { actorId: ana, skill: marker, secret: true }),
  prep({ play, hit, ana }, marker) {
    play('sessions.end', {})
    hit(ana, 1, {}, { cause: marker })
    play('sessions.start', {}, { 'session:adopt': 'no' })
  },
}
