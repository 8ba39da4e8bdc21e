// The people, places, factions and scenes of a generated campaign.
import { ATTITUDES } from '../../../src/main/rules/attitudes'
import type { Play } from '../../../src/main/sample/script'
import type { Chance } from '../../support/chance'
import { repeat } from './repeat'

const EACH_SESSION = { places: 1, factions: 0.1, met: 3, scenes: 4 }

interface World {
  sessions: number
  systems: number[]
  characters: number[]
  pcs: number[]
}

export function societyOf(play: Play, any: Chance, { sessions, systems, characters, pcs }: World) {
  const npcs = characters.slice(pcs.length)
  const described = () => ({ name: any.name(), description: any.text(30), secret: any.chance(0.2) })
  const places = repeat(
    EACH_SESSION.places * sessions,
    () => play('places.create', { ...described(), systemId: any.of(systems) }).id,
  )
  const factions = repeat(EACH_SESSION.factions * sessions, () => play('factions.create', described()).id)
  const someone = () => `character:${any.of(npcs)}`
  const faction = () => `faction:${any.of(factions)}`

  /** Each NPC is met once, so that no tie is made twice. */
  const strangers = [...npcs]
  function meet(): void {
    const id = strangers.pop()!
    const ref = `character:${id}`
    play('people.edit', { id, species: any.of(['Human', 'Rodian', 'Bothan', 'Duros']) })
    play('whereabouts.set', { ids: [id], placeId: any.of(places) })
    const tie = any.chance()
      ? { kind: 'member' as const, owner: faction(), other: ref }
      : { kind: 'relationship' as const, owner: `character:${any.of(pcs)}`, other: ref }
    play('ties.create', { ...tie, role: any.word(), secret: any.chance(0.2) })
  }

  /** The last session is under way, with its scenes still to play. */
  function playSession(sessionId: number, { isLast }: { isLast: boolean }): void {
    repeat(EACH_SESSION.met, meet)
    const ref = any.of([someone, faction])()
    const attitudes = ATTITUDES.filter((each) => each !== play('standings.get', { ref }).attitude)
    play('standings.set', { ref, attitude: any.of(attitudes), reason: any.text(5) })
    repeat(EACH_SESSION.scenes, () => {
      const { id } = play('scenes.create', { sessionId, title: any.name(), text: any.text(40), people: [someone()] })
      if (!isLast) play('scenes.tick', { id, played: true })
    })
  }
  return { playSession }
}
