// An encounter's difficulty (X2) and its XP (X1).
import { uniqBy } from 'es-toolkit'
import type { Ctx, ReadCtx } from '../../../core'
import { averageLevel, difficultyOf, encounterLevel, type Terms, xpShare } from '../../../rules/challenge'
import { challengeLevel, classesIn } from '../../../rules/levels'
import { isSecret } from '../../campaign/secrets'
import { settingsOf } from '../../campaign/settings'
import { type Actor, actorRows, theParty } from '../../cast/actors'
import { awardXp, characterAt, characterRows } from '../../cast/characters'
import { type Combatant, type Encounter, encounterRows, maskOf, orderOf, withCrew } from './fight'
import { spoilsLeftBy } from './spoils'
import type { Threat } from './tables'

/** X6, for a sheet that prints no Challenge Level. */
function workedOut(ctx: ReadCtx, actor: Actor): number {
  if (actor.kind === 'ship') return actor.level
  if (actor.nature === 'beast') return actor.level - 1
  const listed = classesIn(actor.description).find(({ name }) => name === 'Nonheroic')?.levels ?? 0
  const nonheroic = characterRows.get(ctx, actor.id).heroic ? Math.min(listed, actor.level) : actor.level
  return challengeLevel(nonheroic, actor.level - nonheroic)
}

function threatOf(ctx: ReadCtx, combatant: Combatant): Threat {
  const actor = actorRows.get(ctx, combatant.actorId)
  return {
    id: actor.id,
    name: actor.name,
    challenge: actor.challengeLevel ?? workedOut(ctx, actor),
    printed: actor.challengeLevel !== null,
    met: actor.slain || !isSecret(ctx, maskOf(combatant, actor).ref),
  }
}

const threatsIn = (ctx: ReadCtx, encounter: Encounter): Threat[] =>
  orderOf(ctx, encounter).flatMap((combatant) => (combatant.foe ? threatOf(ctx, combatant) : []))

/** The PCs who are in it, on foot or aboard. A fight that is prepared without them is measured against them all. */
function heroesIn(ctx: ReadCtx, encounter: Encounter): Actor[] {
  const present = orderOf(ctx, encounter)
    .flatMap(({ foe, actorId }) => (foe ? [] : withCrew(ctx, actorRows.get(ctx, actorId))))
    .filter(({ party, kind }) => party && kind === 'character')
  return present.length ? uniqBy(present, ({ id }) => id) : theParty(ctx)
}

/** Null until there are both heroes and foes. */
export function difficultyIn(ctx: ReadCtx, encounter: Encounter) {
  const threats = threatsIn(ctx, encounter)
  const heroes = heroesIn(ctx, encounter)
  if (!threats.length || !heroes.length) return null
  const levels = threats.map(({ challenge }) => challenge)
  const challenge = encounterLevel(levels, heroes.length)
  const partyLevel = averageLevel(heroes.map(({ level }) => level))
  return {
    rating: difficultyOf(challenge, partyLevel),
    challenge,
    partyLevel,
    heroes: heroes.length,
    xpEach: xpShare(levels, heroes.length, partyLevel),
    unprinted: threats.filter(({ printed }) => !printed).length,
  }
}

/** A foe who flees or gives up has been overcome too, so the fight remembers them. */
export function noteDeparture(ctx: Ctx, encounter: Encounter, combatant: Combatant): void {
  if (encounter.status !== 'running' || !combatant.foe) return
  const departed = { ...threatOf(ctx, combatant), spoils: spoilsLeftBy(ctx, combatant) }
  const others = encounter.departed.filter(({ id }) => id !== combatant.actorId)
  encounterRows.update(ctx, encounter.id, { departed: [...others, departed] })
}

export interface Choices extends Terms {
  /** By default, every foe whom the heroes met. */
  threatIds?: number[]
  /** By default, the living PCs who are in it. */
  heroIds?: number[]
}

/** What the fight is worth to each hero, with everything that the GM may tick. */
export function rewardIn(ctx: ReadCtx, encounter: Encounter, { threatIds, heroIds, ...terms }: Choices) {
  const threats = uniqBy([...threatsIn(ctx, encounter), ...encounter.departed], ({ id }) => id).map((threat) => ({
    ...threat,
    counted: threatIds?.includes(threat.id) ?? threat.met,
  }))
  const levels = threats.filter(({ counted }) => counted).map(({ challenge }) => challenge)
  const sharingIds = heroIds ?? heroesIn(ctx, encounter).map(({ id }) => id)
  const party = theParty(ctx)
  const sharing = party.filter(({ id }) => sharingIds.includes(id))
  const partyLevel = averageLevel(sharing.map(({ level }) => level))
  const { xpByOwnLevel } = settingsOf(ctx)
  const heroes = party.map((hero) => {
    const shares = sharing.includes(hero)
    const xp = shares ? xpShare(levels, sharing.length, xpByOwnLevel ? hero.level : partyLevel, terms) : 0
    return { id: hero.id, name: hero.name, shares, xp }
  })
  return { threats, heroes }
}

export function payForFight(ctx: Ctx, encounter: Encounter, shares: { id: number; amount: number }[]): void {
  for (const [amount, alike] of Map.groupBy(shares, (share) => share.amount)) {
    const heroes = alike.map(({ id }) => characterAt(ctx, id, 'xp'))
    awardXp(ctx, { heroes, amount, reason: 'the fight', fightId: encounter.id })
  }
}
