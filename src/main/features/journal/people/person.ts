// An NPC is a character record. This is what is known of one besides its stat block.
import { and, eq } from 'drizzle-orm'
import { type Ctx, type ReadCtx, type Ref, say } from '../../../core'
import type { Attitude } from '../../../rules/attitudes'
import { nowOf } from '../../campaign/calendar'
import { runningSession } from '../../campaign/log'
import { idIn, listByName, type Particular, typeOf } from '../../campaign/records'
import { isSecret } from '../../campaign/secrets'
import { type Actor, actorRows, actors, cardOf, joined, who } from '../../cast/actors'
import { addCharacter } from '../../cast/characters'
import { addStanding, attitudeOf } from '../../world/standings'
import { seen, sightingsOf } from './sightings'
import { knownSpecies, setSpecies, speciesIn, speciesOf } from './species'

export interface NpcDraft {
  name: string
  description?: string
  species?: string
  attitude?: Attitude
  secret?: boolean
}

/** An NPC with no numbers yet. A rule that needs one asks for it. */
export function addNpc(ctx: Ctx, { name, description = '', attitude, secret, ...given }: NpcDraft): Actor {
  const species = given.species || speciesIn(description, knownSpecies(ctx))
  const nature = species === 'Droid' ? 'droid' : 'living'
  const actor = addCharacter(ctx, { name, description, nature, party: false, heroic: false, secret })
  if (species) setSpecies(ctx, actor, species)
  if (attitude) addStanding(ctx, { about: who(actor).ref, at: nowOf(ctx), attitude }, true)
  return actor
}

/** Someone made up in mid-scene, in the open, has just been met. */
export function introduce(ctx: Ctx, actor: Actor): void {
  const write = runningSession(ctx) && !isSecret(ctx, who(actor).ref) ? seen : joined
  write(ctx, { who: who(actor) })
}

export function listNpcs(ctx: ReadCtx, given: Parameters<typeof listByName>[2]) {
  const only = and(eq(actors.kind, 'character'), eq(actors.listing, 'listed'), eq(actors.party, false))
  const { total, rows } = listByName(ctx, { table: actors, slot: typeOf('character:')!.search!.slot, only }, given)
  return { total, rows: rows.map((actor) => ({ ...cardOf(ctx, actor), attitude: attitudeOf(ctx, who(actor).ref) })) }
}

const NEVER_AWAY = { firstSeen: null, lastSeen: null }

const hasNumbers = ({ maxHp, threshold, reflex, fortitude, will, skills, attacks }: Actor): boolean =>
  [maxHp, threshold, reflex, fortitude, will].some((value) => value !== null) || skills.length + attacks.length > 0

export const personView = (ctx: ReadCtx, actor: Actor) => ({
  ...cardOf(ctx, actor),
  species: speciesOf(ctx, actor),
  hasNumbers: hasNumbers(actor),
  ...(actor.party ? NEVER_AWAY : sightingsOf(ctx, who(actor).ref)),
})

export function personParticulars(ctx: ReadCtx, ref: Ref): Particular[] {
  if (!ref.startsWith('character:')) return []
  const { species, firstSeen, lastSeen, party, slain } = personView(ctx, actorRows.get(ctx, idIn(ref)))
  const sighting = (label: string, at: typeof lastSeen): Particular[] =>
    at
      ? [
          {
            label,
            text: say`${at.when.day}${at.session && `, session ${at.session.number}`}`,
            onCard: true,
            gmOnly: true,
          },
        ]
      : []
  return [
    ...(species ? [{ label: 'Species', text: [species], gmOnly: !party }] : []),
    ...(slain ? [{ label: 'Fate', text: ['dead'], onCard: true, gmOnly: true }] : []),
    ...sighting('First seen', firstSeen),
    ...sighting('Last seen', lastSeen),
  ]
}
