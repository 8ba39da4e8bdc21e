import { askNumber, command, type Ctx, event, input, type Named, query, say } from '../../../core'
import { hpForLevel } from '../../../rules/levels'
import { ABILITIES, ABILITY_KEYS } from '../../../rules/skills'
import { listOf } from '../../../rules/words'
import { type Actor, actorRows, needAlive, setMaxHp, who } from '../actors'
import { roll } from '../../campaign/dice'
import { entry } from '../../campaign/log'
import { changesIn, likeliestClass } from './levelChecklist'
import { levelChoices, type LevelPlan, planLevel } from './levelPlan'
import { characterAt, characterRows } from './points'

/** Someone has gained a level. */
export const levelled = event<Actor>('levelled')

interface Gains {
  hp: number
  lapsed: number
  /** Feats, talents and abilities. */
  chosen?: string[]
}

const gainedLevel = entry<{ who: Named; level: number }, Gains>('character.levelled', {
  topic: 'people',
  text: ({ who, level }) => say`${who} reaches level ${level}.`,
  aside: ({ hp, lapsed, chosen = [] }) =>
    say`${hp ? `+${hp} hit points.` : 'No hit points gained.'}${chosen.length > 0 && ` Gains ${listOf(chosen)}.`}${lapsed > 0 && ` Stunt points lapsed: ${lapsed}.`}`,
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

/** X5: the class's die, plus Constitution. */
function rollHitPoints(ctx: Ctx, actor: Actor, { hitDie, constitution }: LevelPlan): number {
  if (!hitDie) return 0
  const title = `${actor.name}: hit points for the level`
  const { total } = roll(ctx, {
    key: `X5:${actor.id}`,
    rule: 'X5',
    title,
    notation: `d${hitDie}`,
    byPlayer: actor.party,
  })
  return hpForLevel(total, constitution)
}

export const levellingApi = {
  /** The checklist for `characters.levelUp`. Without a class, it is for the likeliest one. */
  'characters.nextLevel': query({ id: input.id, ...levelChoices.shape }, (ctx, { id, ...choices }) => {
    const actor = characterAt(ctx, id, 'id')
    const className = choices.className ?? likeliestClass(ctx, actor)
    const plan = planLevel(ctx, actor, { ...choices, className })
    const { sheet, ...brings } = plan
    const onSheet = ABILITY_KEYS.filter((key) => actor.abilities[key] != null)
    const abilities = onSheet.map((value) => ({ value, label: ABILITIES[value] }))
    return { ...brings, className, abilities, description: sheet.description, changes: changesIn(ctx, actor, plan) }
  }),

  /** `hp` is the level's hit points, Constitution included. Without it, the class's die is rolled. */
  'characters.levelUp': command(
    'Level up',
    { id: input.id, hp: input.whole(0, 200).optional(), ...levelChoices.shape },
    (ctx, { id, hp, ...choices }) => {
      const actor = needAlive(characterAt(ctx, id, 'id'))
      const plan = planLevel(ctx, actor, choices)
      const { destinyPoints, stuntPoints } = characterRows.get(ctx, id)
      actorRows.update(ctx, id, plan.sheet)
      characterRows.update(ctx, id, {
        destinyPoints: destinyPoints + Number(plan.destinyPoint),
        stuntPoints: 0,
        levelSpent: 0,
      })
      const gainedHp = gainHitPoints(ctx, actor, (hp ?? rollHitPoints(ctx, actor, plan)) + plan.hpForEarlierLevels)
      const chosen = [...choices.feats, ...choices.talents, ...choices.abilities.map((key) => `+1 ${ABILITIES[key]}`)]
      gainedLevel(ctx, { who: who(actor), level: plan.sheet.level }, { hp: gainedHp, lapsed: stuntPoints, chosen })
      ctx.announce(levelled, actorRows.get(ctx, id))
    },
  ),
}
