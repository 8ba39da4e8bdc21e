// One skill, rolled by several at once: against a DC, or against someone's own roll.
import { type Ctx, inOneForm, type Named, type ReadCtx, say } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { groupInPlay } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { type Actor, theParty, who } from '../actors'
import { check } from '../checks'
import { winsContest } from './contest'

/** The PCs who are awake and, if the party is split, in the group that is being played. */
export const heroesInPlay = (ctx: ReadCtx): Actor[] =>
  theParty(ctx).filter(({ step, groupId }) => step < HELPLESS && groupId === groupInPlay(ctx))

const contested = entry<{ who: Named; skill: string; other: Named; otherSkill: string; won: boolean }>(
  'check.opposed',
  {
    topic: 'roll',
    text: ({ who, skill, other, otherSkill, won }) =>
      say`${who}’s ${skill} ${won ? 'beats' : 'loses to'} ${other}’s ${otherSkill}.`,
  },
)

export interface GroupCheck {
  actors: Actor[]
  skill: string
  dc?: number
  /** They roll once, against everyone. */
  against?: { actor: Actor; skill: string }
  hidden: boolean
}

export function checkTogether(ctx: Ctx, { actors, skill, dc, against, hidden }: GroupCheck) {
  const roller = (actor: Actor, skill: string) => () =>
    check(ctx, { key: `B6:check:${actor.id}`, rule: 'B6', actor, skill, dc, hidden })
  const { opposition, rolls } = inOneForm(ctx, skill, () => ({
    opposition: against && roller(against.actor, against.skill)(),
    rolls: actors.map((actor) => ({ actor, roll: roller(actor, skill)() })),
  }))
  return rolls.map(({ actor, roll }) => {
    const result = { id: actor.id, name: actor.name, total: roll.total }
    if (!against || !opposition) return { ...result, success: dc === undefined ? null : roll.success }
    const won = winsContest(ctx, roller(actor, skill), roller(against.actor, against.skill), [roll, opposition])
    contested(ctx, { who: who(actor), skill, other: who(against.actor), otherSkill: against.skill, won })
    return { ...result, success: won }
  })
}
