import { z } from 'zod'
import { command, event, input, type Named, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { type Actor, actorRows, needAlive, who } from '../actors'
import { entry } from '../../campaign/log'
import { characterAt, characterRows } from './points'

/** Someone has gained a level. */
export const levelled = event<Actor>('levelled')

const gainedLevel = entry<{ who: Named; level: number }, { hp: number; lapsed: number }>('character.levelled', {
  topic: 'people',
  text: ({ who, level }) => say`${who} reaches level ${level}.`,
  aside: ({ hp, lapsed }) => say`+${hp} hit points.${lapsed > 0 && ` Stunt points lapsed: ${lapsed}.`}`,
})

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
        maxHp: plus(actor.maxHp, hp),
        reflex: plus(actor.reflex, rise),
        fortitude: plus(actor.fortitude, rise),
        will: plus(actor.will, rise),
        threshold: plus(actor.threshold, rise),
        // A printed bonus holds half the level too.
        skills: actor.skills.map((skill) => ({ ...skill, printed: plus(skill.printed, level % 2 ? 0 : 1) })),
      })
      characterRows.update(ctx, id, { destinyPoints: destinyPoints + Number(heroic), stuntPoints: 0, levelSpent: 0 })
      gainedLevel(ctx, { who: who(actor), level }, { hp, lapsed: stuntPoints })
      ctx.announce(levelled, actorRows.get(ctx, id))
    },
  ),
}
