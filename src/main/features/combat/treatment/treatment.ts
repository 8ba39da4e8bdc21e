// E9 to E12: healing that takes someone's skill.
import type { Ctx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { abilityModifier } from '../../../rules/skills'
import { DAY } from '../../../rules/time'
import { roll } from '../../campaign/dice'
import { restrict } from '../../campaign/log'
import { type Actor, actorRows, conditionsOf, isMachine, needAbility } from '../../cast/actors'
import { check, needThreshold, takeAction } from '../../cast/checks'
import { state } from '../../cast/effects'
import { cure, heal, strike } from '../../cast/harm'
import { useOneIfCounted } from '../../holdings/gear'

const DC = { firstAid: 15, surgery: 20, repair: 20 }

/** Surgery that fails by this much does harm. */
const BOTCHED_BY = 5

interface People {
  healer: Actor
  patient: Actor
}

const hadFirstAid = state('firstAid', {
  name: 'First aid used',
  rule: 'E9',
  lasts: { seconds: DAY },
  offCards: true,
  endsQuietly: true,
})

function needLiving(patient: Actor): void {
  if (isMachine(patient)) throw new Refusal(`${patient.name} is a machine, and needs a mechanic.`, 'patientId')
}

function needHurt(ctx: Ctx, patient: Actor): void {
  if (!patient.hpLost && !conditionsOf(ctx, patient).length)
    throw new Refusal(`${patient.name} has no wounds and no persistent condition.`, 'patientId')
}

function cureAndHeal(ctx: Ctx, patient: Actor, hp: number, how: string): void {
  for (const { id } of conditionsOf(ctx, patient)) cure(ctx, id)
  if (patient.hpLost) heal(ctx, actorRows.get(ctx, patient.id), hp, how)
}

export function giveFirstAid(ctx: Ctx, { healer, patient }: People): void {
  needLiving(patient)
  if (!patient.hpLost) throw new Refusal(`${patient.name} has lost no hit points.`, 'patientId')
  if (hadFirstAid.has(ctx, patient))
    restrict(ctx, 'E9', patient.id, `${patient.name} has had first aid in the last 24 hours.`)
  takeAction(ctx, healer, 'full')
  useOneIfCounted(ctx, healer, 'Medpac')
  const request = { key: `E9:${patient.id}`, rule: 'E9', skill: 'Treat Injury', purpose: 'for first aid' } as const
  const { total, success } = check(ctx, { ...request, actor: healer, dc: DC.firstAid })
  if (!success) return
  hadFirstAid.end(ctx, patient)
  hadFirstAid.begin(ctx, patient)
  heal(ctx, actorRows.get(ctx, patient.id), patient.level + total - DC.firstAid, 'has first aid')
}

export function performSurgery(ctx: Ctx, { healer, patient }: People, bacta: boolean): void {
  needLiving(patient)
  needHurt(ctx, patient)
  const request = { key: `E10:${patient.id}`, rule: 'E10', skill: 'Treat Injury', purpose: 'for surgery' } as const
  const { total, success } = check(ctx, { ...request, actor: healer, dc: DC.surgery })
  if (success) {
    const perLevel = Math.max(1, abilityModifier(needAbility(ctx, patient, 'con'))) + Number(bacta)
    cureAndHeal(ctx, patient, perLevel * patient.level, 'has surgery')
  } else if (total <= DC.surgery - BOTCHED_BY) {
    const amount = needThreshold(ctx, patient).total
    const blow = { amount, type: 'normal', ignoresShields: true, ignoresArmor: true } as const
    strike(ctx, [{ target: patient, blow }], { cause: 'failed surgery' })
  }
}

export function repair(ctx: Ctx, { healer, patient }: People): void {
  if (!isMachine(patient)) throw new Refusal(`${patient.name} is no machine.`, 'patientId')
  needHurt(ctx, patient)
  const request = { key: `E12:${patient.id}`, rule: 'E12', skill: 'Mechanics', purpose: 'to make repairs' } as const
  if (!check(ctx, { ...request, actor: healer, dc: DC.repair }).success) return
  const die = { key: `E12:hp:${patient.id}`, rule: 'E12', title: 'Hit points mended', notation: 'd8' } as const
  const hp = patient.nature === 'droid' ? patient.level : roll(ctx, { ...die, byPlayer: healer.party }).total
  cureAndHeal(ctx, patient, hp, 'is repaired')
}
