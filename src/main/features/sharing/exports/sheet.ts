// A character's or a ship's sheet, for paper.
import { capitalize } from 'es-toolkit'
import type { RootContent } from 'mdast'
import { plainText, type ReadCtx } from '../../../core'
import { signed } from '../../../rules/words'
import { Refusal } from '../../../rules/refusal'
import { groupRows } from '../../campaign/calendar'
import { isAhead } from '../players'
import { aboard, type Actor, actorRows, conditionsOf, who } from '../../cast/actors'
import { bondsOf, featsKnownTo, linkOf, partnerOf } from '../../force/bonds'
import { characterRows, pointsOf } from '../../cast/characters'
import { postedAt, stationsOf } from '../../cast/crew'
import { suiteView } from '../../force/powers'
import { gearKnownTo } from '../../holdings/gear'
import { asShip } from '../../cast/ships'
import { statBlockOf } from '../../cast/checks'
import { type Viewer, viewerFor } from '../../campaign/secrets'
import { openingOf } from './document'
import { list, paragraph, section, strong, styled, table } from './tree'
import { playersLines } from '../../campaign/log'

type Figure = string | number | null | undefined

const figures = (all: Record<string, Figure>) =>
  styled('figures', table([Object.keys(all), Object.values(all).map((value) => value ?? null)]))

const words = (title: string, all: readonly string[]) => section(2, title, paragraph(all.filter(Boolean).join(', ')))

const outOf = (left: number | null, most: number | null) => (most === null ? null : `${left} / ${most}`)

function characterParts(ctx: ReadCtx, actor: Actor, viewer: Viewer) {
  const { force, destiny, darkSide } = pointsOf(ctx, actor)
  const { classAbilities, spheres } = viewer.sees(characterRows.get(ctx, actor.id))
  const bonds = bondsOf(ctx, actor).flatMap((bond) => {
    const { ref, chain, relation, state } = linkOf(ctx, bond)
    const partner = viewer.sees(who(partnerOf(ctx, bond, actor)))
    const known = state !== 'ended' && viewer.knows(ref)
    return known ? [[partner, `: ${chain ? 'Force Chain' : 'Force Bond'}, ${relation}`]] : []
  })
  return {
    top: { 'Force Points': force.total, Destiny: destiny, 'Dark Side': darkSide },
    rest: [
      ...words('Class abilities', classAbilities),
      ...section(2, 'Spheres', list(spheres.map(({ name, talents }) => [strong(name), ` ${talents.join(', ')}`]))),
      ...section(2, 'Bonds', list(bonds)),
    ],
  }
}

function shipParts(ctx: ReadCtx, actor: Actor, viewer: Viewer) {
  const ship = asShip(ctx, actor)
  const rating = (value: number | null) => value && `×${value}`
  const known = (each: Actor | undefined): each is Actor => each !== undefined && viewer.knows(who(each).ref)
  const stations = stationsOf(ship).map((station) => {
    const posted = postedAt(ctx, ship, station)
    return [
      `${station.startsWith('weapon:') ? viewer.text(station.slice('weapon:'.length)) : capitalize(station)}: `,
      known(posted) ? viewer.sees(who(posted)) : 'crew',
    ]
  })
  return {
    top: { Hyperdrive: rating(ship.hyperdrive), Backup: rating(ship.backup), Armor: ship.armor },
    rest: [
      ...words(
        'Fittings',
        [ship.navicomputer && 'Navicomputer', ship.astromech && 'Astromech', ...ship.modifications].filter(
          (each) => each !== false,
        ),
      ),
      ...section(2, 'Stations', styled('columns', list(stations))),
      ...words(
        'Aboard',
        aboard(ctx, ship)
          .filter(known)
          .map((each) => viewer.name(who(each))),
      ),
    ],
  }
}

/** How many of someone's newest lines of harm are searched for a condition's cause. */
const RECENT_HARM = 2000

/** A cause may have been entered in secret, so players get only those that their log has told them. */
function causesKnownTo(ctx: ReadCtx, actor: Actor, viewer: Viewer): string[] {
  const causes = conditionsOf(ctx, actor).map(({ cause }) => viewer.text(cause))
  if (viewer.audience === 'gm' || !causes.length) return causes
  const lines = playersLines(ctx, { about: who(actor).ref, topics: ['harm', 'force'], limit: RECENT_HARM })
  const told = lines.map(({ text }) => plainText(text))
  return causes.map((cause) => (cause && told.some((line) => line.includes(cause)) ? cause : 'cause unknown'))
}

/** The party's sheets are handed to players. */
const readerOf = (ctx: ReadCtx, actor: Actor) => viewerFor(ctx, actor.party ? 'players' : 'gm')

/** T5: a sheet has no history, so that of someone who is ahead would tell the players what is yet to happen. */
export function printableActor(ctx: ReadCtx, id: number): Actor {
  const actor = actorRows.get(ctx, id)
  if (!actor.party || !isAhead(ctx, actor)) return actor
  const group = groupRows.get(ctx, actor.groupId!)
  const why = `${actor.name} is ahead of the group in play, and the sheet would tell the players what is yet to happen.`
  throw new Refusal(`${why} Switch to ${group.name}, and save it then.`)
}

// Not `name`, which would make “someone” of a PC who is still a secret from the other players.
export const sheetTitle = (ctx: ReadCtx, actor: Actor): string => readerOf(ctx, actor).text(actor.name)

export function sheetOf(ctx: ReadCtx, whole: Actor): RootContent[] {
  const viewer = readerOf(ctx, whole)
  const { gear, attacks: knownAttacks } = gearKnownTo(ctx, whole, viewer)
  const actor = viewer.sees({ ...whole, attacks: knownAttacks, feats: featsKnownTo(ctx, whole, viewer) })
  const block = viewer.sees(statBlockOf(ctx, whole))
  const { current, printed } = block
  const isShip = actor.kind === 'ship'
  const { top, rest } = (isShip ? shipParts : characterParts)(ctx, whole, viewer)
  const subtitle = [
    actor.description,
    actor.size,
    isShip ? `${actor.crew} crew` : `level ${actor.level}`,
    `condition: ${block.standing}`,
  ]
  const attacks = actor.attacks.map(({ name, kind, bonus, damage, type, guns }) => [
    guns > 1 ? `${name} (${guns} guns)` : name,
    kind,
    bonus === null ? null : signed(bonus),
    damage,
    type,
  ])
  const skills = block.skills.map(({ skill, working }) => [
    `${skill.name} `,
    strong(working ? signed(working.total) : '—'),
  ])
  const suite = viewer
    .sees(suiteView(ctx, whole))
    .map(({ name, copies, spent }) => [`${'☐'.repeat(Math.max(0, copies - spent))}${'☒'.repeat(spent)} ${name}`])
  return [
    ...(actor.portrait
      ? [styled('portrait', paragraph({ type: 'image', url: `picture:${actor.portrait}`, alt: '' }))]
      : []),
    ...openingOf({ title: actor.name, subtitle: subtitle.filter(Boolean).join(' · ') }),
    figures({
      'Hit points': outOf(block.hp, block.maxHp),
      Threshold: current.threshold?.total,
      Reflex: current.reflex?.total,
      Fortitude: current.fortitude?.total,
      Will: current.will?.total,
      DR: printed.dr,
      Shields: outOf(block.sr, block.maxSr),
    }),
    figures(
      Object.fromEntries(
        block.abilities.map(({ key, score, modifier }) => [
          capitalize(key),
          modifier === null ? null : `${score} (${signed(modifier)})`,
        ]),
      ),
    ),
    figures({
      Speed: printed.speed,
      'Base attack': printed.baseAttack === null ? null : signed(printed.baseAttack),
      ...(printed.flatFooted !== null && { 'Flat-footed': printed.flatFooted }),
      ...(printed.grapple !== null && { Grapple: signed(printed.grapple) }),
      ...top,
    }),
    ...(attacks.length
      ? section(2, 'Attacks', table([['Weapon', 'Kind', 'Attack', 'Damage', 'Type'], ...attacks]))
      : []),
    ...section(2, 'Skills', styled('columns', list(skills))),
    ...words('Feats', actor.feats),
    ...words('Talents', actor.talents),
    ...words('Languages', actor.languages),
    ...section(2, 'Powers and maneuvers', styled('columns', list(suite))),
    ...rest,
    ...words(isShip ? 'Cargo' : 'Gear', gear),
    ...words('Persistent conditions', causesKnownTo(ctx, whole, viewer)),
  ]
}
