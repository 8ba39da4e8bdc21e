import { askText, type Ctx, input, type Named, say } from '../../../core'
import { emulatedTalents, EMULATION_DCS, prowessBonus } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { USE_THE_FORCE } from '../../../rules/skills'
import { count, folded, includesName, listOf } from '../../../rules/words'
import { type Actor, who } from '../../cast/actors'
import { listingNamed } from '../catalog'
import { characterRows, spendForcePoint } from '../../cast/characters'
import { bonus as lastingBonus } from '../../cast/effects'
import { entry, restrict } from '../../campaign/log'
import { check, takeAction } from '../../cast/checks'
import { targetText } from '../../cast/modifiers'
import { emulating } from '../powers'

export interface Emulation {
  kind: keyof typeof EMULATION_DCS
  /** The talent, the sphere or the alignment. */
  name: string
  /** The sphere that a talent belongs to. */
  sphere?: string
}

const emulated = entry<{ who: Named; name: string; gained: string[] }>('forceUse.emulated', {
  topic: 'force',
  text: ({ who, name, gained }) =>
    gained.length
      ? say`${who} spends a Force Point and emulates ${listOf(gained)}, for one use.`
      : say`${who} spends a Force Point, and fails to emulate ${name}.`,
})

function checkEmulation(ctx: Ctx, actor: Actor, { kind, name, sphere }: Emulation): void {
  const { spheres } = characterRows.get(ctx, actor.id)
  const trainedIn = (wanted: string) => spheres.find((each) => folded(each.name) === folded(wanted))
  if (kind === 'sphere' && trainedIn(name)) throw new Refusal(`${actor.name} is already trained in ${name}.`, 'name')
  if (kind !== 'talent') return
  if (!sphere) throw new Refusal('Say which sphere the talent belongs to.', 'sphere')
  const known = trainedIn(sphere)
  if (!known) restrict(ctx, 'P2', actor.id, `${actor.name} is not trained in the ${sphere} sphere.`)
  if (known && includesName(known.talents, name)) throw new Refusal(`${actor.name} already knows ${name}.`, 'name')
}

function askTalents(ctx: Ctx, actor: Actor, sphere: string, amount: number): string[] {
  const listed = listingNamed(ctx, 'sphere', sphere)?.talents ?? []
  const detail = listed.length ? `The catalog lists ${listOf(listed)}.` : undefined
  return Array.from({ length: amount }, (_, index) => {
    const title = `Talent ${index + 1} of ${amount} from ${sphere}: which?`
    const assume = listed[index] ?? `a talent of ${sphere}`
    return askText(ctx, { key: `P2:talent:${actor.id}`, rule: 'P2', title, detail, assume }, input.name)
  })
}

/** P2: a full round and a Force Point, lost on failure. */
export function emulate(ctx: Ctx, actor: Actor, emulation: Emulation): { gained: string[] } {
  const { kind, name } = emulation
  checkEmulation(ctx, actor, emulation)
  takeAction(ctx, actor, 'full')
  spendForcePoint(ctx, actor, 'oneARound')
  const request = {
    key: `P2:check:${actor.id}`,
    rule: 'P2',
    actor,
    skill: USE_THE_FORCE,
    purpose: `to emulate ${name}`,
  } as const
  const { success, total } = check(ctx, {
    ...request,
    dc: EMULATION_DCS[kind],
    ability: characterRows.get(ctx, actor.id).manifester,
  })
  const talents = kind === 'sphere' ? askTalents(ctx, actor, name, emulatedTalents(total)) : []
  const gained = success ? [kind === 'talent' ? name : `the ${name} ${kind}`, ...talents] : []
  for (const label of gained) emulating.begin(ctx, actor, { label })
  emulated(ctx, { who: who(actor), name, gained })
  return { gained }
}

const honed = entry<{ who: Named; bonus: number; target: string | null; rounds: number }>('forceUse.prowess', {
  topic: 'force',
  text: ({ who, bonus, target, rounds }) =>
    say`${who} spends a Force Point on prowess: +${bonus} insight to ${target} for ${count(rounds, 'round')}.`,
})

export const PROWESS_TARGETS = ['attack', 'checks', 'saves', 'reflex'] as const

/** P3: a move action and a Force Point, for an insight bonus that lasts a round a level. */
export function prowess(ctx: Ctx, actor: Actor, applies: (typeof PROWESS_TARGETS)[number]): { bonus: number } {
  takeAction(ctx, actor, 'move')
  spendForcePoint(ctx, actor, 'oneARound')
  const { total } = check(ctx, {
    key: `P3:${actor.id}`,
    rule: 'P3',
    actor,
    skill: USE_THE_FORCE,
    purpose: 'for prowess',
  })
  const bonus = prowessBonus(total)
  const rounds = actor.level
  const modifier = { to: applies, value: bonus, type: 'insight' }
  lastingBonus.begin(ctx, actor, { label: 'Prowess', rule: 'P3', modifier, lasts: { rounds } })
  honed(ctx, { who: who(actor), bonus, target: targetText(applies), rounds })
  return { bonus }
}
