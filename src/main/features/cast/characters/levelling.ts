import { z } from 'zod'
import { askNumber, command, type Ctx, event, input, type Named, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { type Actor, actorRows, needAlive, setMaxHp, who } from '../actors'
import { entry } from '../../campaign/log'
import { characterAt, characterRows } from './points'

/** Someone has gained a level. */
export const levelled = event<Actor>('levelled')

const gainedLevel = entry<{ who: Named; level: number }, { hp: number; lapsed: number }>('character.levelled', {
  topic: 'people',
  text: ({ who, level }) => say`${who} reaches level ${level}.`,
  aside: ({ hp, lapsed }) =>
    say`${hp ? `+${hp} hit points.` : 'No hit points gained.'}${lapsed > 0 && ` Stunt points lapsed: ${lapsed}.`}`,
})

/** Adds to the maximum, and returns what was added: nothing, where the sheet has no maximum and the GM gives none. */
function gainHitPoints(ctx: Ctx, actor: Actor, hp: number): number {
  if (!hp) return 0
  const before =
    actor.maxHp ??
    askNumber(ctx, {
      key: `printed:maxHp:${actor.id}`,
      title: `What was ${actor.name}’s maximum of hit points before this level?`,
      detail: 'The sheet has none to add to. With 0 it stays blank, and no hit points are gained.',
      min: 0,
      max: 10_000,
      assume: 0,
      skippable: true,
    })
  if (!before) return 0
  setMaxHp(ctx, actor, before + hp)
  return hp
}

export const levellingApi = {
  'characters.levelUp': command(
    'Level up',
    { id: input.id, hp: input.whole(0, 200).default(0), raiseDefenses: z.boolean().default(true) },
    (ctx, { id, hp, raiseDefenses }) => {
      const actor = needAlive(characterAt(ctx, id, 'id'))
      const { heroic, destinyPoints, stuntPoints } = characterRows.get(ctx, id)
      const level = actor.level + 1
      if (level > 50) throw new Refusal('Level 50 is the highest.')
      const plus = (printed: number | null, more: number) => (printed === null ? null : printed + more)
      const rise = raiseDefenses ? 1 : 0
      actorRows.update(ctx, id, {
        level,
        reflex: plus(actor.reflex, rise),
        fortitude: plus(actor.fortitude, rise),
        will: plus(actor.will, rise),
        threshold: plus(actor.threshold, rise),
        // A printed bonus holds half the level too.
        skills: actor.skills.map((skill) => ({ ...skill, printed: plus(skill.printed, level % 2 ? 0 : 1) })),
      })
      // X7: a level brings no Destiny Point to one who holds as many as that level.
      const earned = heroic && destinyPoints < level ? 1 : 0
      characterRows.update(ctx, id, { destinyPoints: destinyPoints + earned, stuntPoints: 0, levelSpent: 0 })
      gainedLevel(ctx, { who: who(actor), level }, { hp: gainHitPoints(ctx, actor, hp), lapsed: stuntPoints })
      ctx.announce(levelled, actorRows.get(ctx, id))
    },
  ),
}
