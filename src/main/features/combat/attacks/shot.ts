// An attack before any die is rolled: who makes it, with what bonus, against what defense.
import { z } from 'zod'
import { askNumber, type Ctx, input, type ReadCtx } from '../../../core'
import { type Attack, isPointDefense } from '../../../rules/attacks'
import { systemDefenseLines } from '../../../rules/capitalShips'
import { Refusal } from '../../../rules/refusal'
import { atLeast } from '../../../rules/sizes'
import { abilityLine, abilityModifier, CREW, printedLine } from '../../../rules/skills'
import { GUNNERY } from '../../../rules/stations'
import { count } from '../../../rules/words'
import { type Line, lineIf, work, type Working } from '../../../rules/working'
import { type Actor, missing, needAbility, needPrinted } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { operatorOf, postedAt, type Station } from '../../cast/crew'
import { shipAt, shipRows } from '../../cast/ships'
import { isUnder, sensorsIntelligence, type ShipSystem, systemKeyInput } from '../shipSystems'
import { needDefense, skillOf } from '../../cast/checks'
import { type HeldModifier, linesOf, modifiersAgainst, modifiersTo } from '../../cast/modifiers'
import { trenchRun } from '../skimming'

export const attackInput = {
  attackerId: input.id,
  weapon: input.name,
  targetIds: input.ids.min(1, 'Choose a target.'),
  /** A further attack of a full attack, or the like, costs nothing more. */
  cost: z.enum(['standard', 'free', 'opportunity']).default('standard'),
  /** The GM's own line, such as range or cover. */
  modifier: input.modifier.nullish(),
  /** The pilot fires, in place of the weapon's gunner (S1). */
  byPilot: z.boolean().default(false),
  /** Aimed at one system of a ship (U4). */
  system: systemKeyInput.nullish(),
  sparingHull: z.boolean().default(false),
  /** Those who declare attacks of opportunity against it (F6). */
  provokedIds: input.ids.default([]),
}

export type AttackChoice = z.output<z.ZodObject<typeof attackInput>>

export interface Shot {
  attacker: Actor
  weapon: Attack
  /** Who rolls: the attacker, or for a ship whoever is at the station. */
  shooter: Actor
  station?: Station
  /** One gun alone, at a craft in a trench (U3). */
  lone: boolean
  helpers: number
}

export function shotOf(
  ctx: Ctx,
  attacker: Actor,
  { weapon: name, byPilot }: Pick<AttackChoice, 'weapon' | 'byPilot'>,
  targets: Actor[],
): Shot {
  const weapon = attacker.attacks.find((each) => each.name === name)
  if (!weapon) throw new Refusal(`${attacker.name} has no weapon of that name.`, 'weapon')
  if (attacker.kind !== 'ship') return { attacker, weapon, shooter: attacker, lone: false, helpers: 0 }
  const station: Station = byPilot ? 'pilot' : `weapon:${name}`
  const lone = isCapital(attacker) && targets.some((target) => trenchRun.has(ctx, target))
  return {
    attacker,
    weapon,
    station,
    shooter: operatorOf(ctx, attacker, station),
    lone,
    helpers: lone ? 0 : weapon.guns - 1,
  }
}

export const isCapital = (actor: Actor): boolean => actor.kind === 'ship' && atLeast(actor.size, 'Corvette')

export const firesPointDefense = (ctx: Ctx, { attacker, weapon }: Shot): boolean =>
  isPointDefense(attacker, weapon, settingsOf(ctx).corvettes)

const isMelee = ({ attacker, weapon }: Pick<Shot, 'attacker' | 'weapon'>): boolean =>
  attacker.kind !== 'ship' && weapon.kind !== 'ranged'

/** What changes a shot's attack or damage roll: the shooter's own modifiers, and the ship's. */
export const shotModifiers = (
  ctx: ReadCtx,
  { attacker, shooter, weapon }: Pick<Shot, 'attacker' | 'shooter' | 'weapon'>,
  roll: 'attack' | 'damage',
): HeldModifier[] =>
  modifiersTo(
    ctx,
    roll,
    { actor: shooter, firing: attacker },
    { weapon: weapon.name, melee: isMelee({ attacker, weapon }) },
  )

/** What a character's next attack with a weapon adds to the die, where the sheet prints its bonus. */
export function bonusNow(ctx: ReadCtx, attacker: Actor, weapon: Attack): number | null {
  if (attacker.kind === 'ship' || weapon.bonus === null) return null
  return weapon.bonus + work(linesOf(shotModifiers(ctx, { attacker, shooter: attacker, weapon }, 'attack'))).total
}

/** B10 and U3. A printed bonus holds the ship's unnamed crew, so it does not serve for a character. */
function gunneryLines(ctx: Ctx, { attacker: ship, shooter, weapon, lone, helpers }: Shot): Line[] {
  const named = shooter.id !== ship.id
  if (weapon.bonus !== null && !named && !lone) {
    const score = ship.abilities.int
    const blindness = score && abilityModifier(sensorsIntelligence(ctx, ship, score)) - abilityModifier(score)
    return [printedLine(weapon.name, weapon.bonus), ...lineIf('Ruined sensors', blindness, 'U8')]
  }
  const ownGuns = named && !lone && postedAt(ctx, ship, 'pilot')?.id === shooter.id && skillOf(shooter, 'Pilot').trained
  return [
    named
      ? { source: 'Base attack', value: needPrinted(ctx, shooter, 'baseAttack'), rule: 'B10' }
      : { source: `Crew (${ship.crew})`, value: CREW[ship.crew].attack, rule: 'B10' },
    abilityLine('int', sensorsIntelligence(ctx, ship, needAbility(ctx, ship, 'int')), 'B10'),
    ...lineIf('A trained pilot’s own guns', ownGuns ? GUNNERY.pilotsOwnGuns : 0, 'B10'),
    ...lineIf(`Battery, with ${count(helpers, 'helper')}`, helpers * GUNNERY.perHelper, 'B10'),
  ]
}

function personalLines(ctx: Ctx, { attacker, weapon }: Shot): Line[] {
  if (weapon.bonus !== null) return [printedLine(weapon.name, weapon.bonus)]
  const ability = weapon.kind === 'ranged' ? 'dex' : 'str'
  return [
    { source: 'Base attack', value: needPrinted(ctx, attacker, 'baseAttack') },
    abilityLine(ability, needAbility(ctx, attacker, ability)),
  ]
}

export function attackLines(ctx: Ctx, shot: Shot, modifier: number | null | undefined): Line[] {
  const bonuses = linesOf(shotModifiers(ctx, shot, 'attack'))
  return [
    ...(shot.attacker.kind === 'ship' ? gunneryLines : personalLines)(ctx, shot),
    ...bonuses.map((line) =>
      shot.lone && line.value > 0 ? { ...line, ignored: 'no help reaches into a trench' } : line,
    ),
    ...lineIf('Added by the GM', modifier),
  ]
}

/** B10: capital guns are clumsy against anything below Colossal. N3: the helpless are easy to strike. */
export function linesAgainst(ctx: Ctx, shot: Shot, target: Actor): Line[] {
  const clumsy = isCapital(shot.attacker) && !firesPointDefense(ctx, shot) && !atLeast(target.size, 'Colossal')
  return [
    ...lineIf('Capital guns, small target', clumsy ? GUNNERY.capitalAgainstSmall : 0, 'B10'),
    ...linesOf(modifiersAgainst(ctx, 'attack', target, { melee: isMelee(shot) })),
  ]
}

function needArmor(ctx: Ctx, target: Actor): number {
  const question = {
    key: `printed:armor:${target.id}`,
    ...missing(target, 'armor bonus'),
    min: 0,
    max: 100,
    assume: 12,
  }
  const armor = shipAt(ctx, target.id).armor ?? askNumber(ctx, question)
  shipRows.update(ctx, target.id, { armor })
  return armor
}

/** Reflex; or the armor alone from under the shields (U2); or a system's own defense (U4). */
export function defenseAgainst(
  ctx: Ctx,
  { attacker }: Shot,
  target: Actor,
  system: ShipSystem | undefined,
  sparing: boolean,
): Working {
  if (system) return work(systemDefenseLines(needArmor(ctx, target), system.size, sparing))
  if (isUnder(ctx, attacker, target))
    return work([{ source: 'Armor alone, from under the shields', value: needArmor(ctx, target), rule: 'U2' }])
  return needDefense(ctx, target, 'reflex')
}
