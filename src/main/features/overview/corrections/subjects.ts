// Which item, debt, condition, effect or Bond a step could have been about, for the form that corrects it.
import { uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import type { FieldChoice, FieldOfStep } from '../../campaign/history'
import { idIn, isOfType, recordAt } from '../../campaign/records'
import { type Actor, actorRows, conditionsOf } from '../../cast/actors'
import { effectViews } from '../../cast/effects'
import { bondRows, newestBonds, partnersIn } from '../../force/bonds'
import { openDebts } from '../../holdings/debts'
import { itemsOf, KEEPER_TYPES, keeperName } from '../../holdings/gear'

interface Kind {
  /** Matches `procedure.field`. */
  field: RegExp
  choices(ctx: ReadCtx, step: FieldOfStep, usedId: number): FieldChoice[]
  /** The name of the one that was used, where it is no longer among the choices. */
  nameOfUsed(ctx: ReadCtx, step: FieldOfStep, usedId: number): string | undefined
}

const MOST_BONDS = 100

const actorsIn = (ctx: ReadCtx, { subjects }: FieldOfStep): Actor[] =>
  subjects.flatMap((ref) => (isOfType(ref, ['character', 'ship']) && actorRows.find(ctx, idIn(ref))) || [])

/** What a column held in a row that the step removed. */
function removed({ changes }: FieldOfStep, table: string, id: number, column: string): string | undefined {
  const [, , before] = changes.find(([changed, changedId]) => changed === table && changedId === id) ?? []
  return before?.[column] ? String(before[column]) : undefined
}

const KINDS: Kind[] = [
  {
    field: /^gear\.\w+\.id$/,
    choices(ctx, { subjects }) {
      const named = subjects.flatMap((ref) => (isOfType(ref, KEEPER_TYPES) && recordAt(ctx, ref)) || [])
      return [...named, null].flatMap((keeper) =>
        itemsOf(ctx, keeper).map(({ id, name }) => ({ value: id, label: `${name} (${keeperName(keeper)})` })),
      )
    },
    nameOfUsed: (ctx, _step, id) => recordAt(ctx, `item:${id}`)?.name,
  },
  {
    field: /^debts\.\w+\.id$/,
    choices: (ctx) =>
      openDebts(ctx).map(({ id, reason }) => ({
        value: id,
        label: `${recordAt(ctx, `debt:${id}`)!.name}${reason && ` (${reason})`}`,
      })),
    nameOfUsed: (ctx, _step, id) => recordAt(ctx, `debt:${id}`)?.name,
  },
  {
    field: /\.conditionId$/,
    choices: (ctx, step) =>
      actorsIn(ctx, step).flatMap((actor) =>
        conditionsOf(ctx, actor).map(({ id, cause }) => ({ value: id, label: `${cause} (${actor.name})` })),
      ),
    nameOfUsed: (_ctx, step, id) => removed(step, 'conditions', id, 'cause'),
  },
  {
    field: /\.effectId$|^effects\.\w+\.id$/,
    choices: (ctx, step) =>
      actorsIn(ctx, step).flatMap((actor) =>
        effectViews(ctx, actor).map(({ id, label }) => ({ value: id, label: `${label} (${actor.name})` })),
      ),
    nameOfUsed: (_ctx, step, id) => removed(step, 'effects', id, 'label'),
  },
  {
    field: /\.bondId$|^bonds\.\w+\.id$/,
    choices: (ctx, _step, usedId) =>
      [bondRows.find(ctx, usedId) ?? [], newestBonds(ctx, MOST_BONDS)].flat().map((bond) => {
        const [first, second] = partnersIn(ctx, bond)
        return { value: bond.id, label: `${first.name} and ${second.name}` }
      }),
    nameOfUsed: () => undefined,
  },
]

export function subjectChoices(ctx: ReadCtx, step: FieldOfStep): FieldChoice[] {
  const usedId = step.input[step.field]
  const kind = KINDS.find(({ field }) => field.test(`${step.procedure}.${step.field}`))
  if (!kind || typeof usedId !== 'number') return []
  const used = { value: usedId, label: kind.nameOfUsed(ctx, step, usedId) ?? 'The same as before' }
  return uniqBy([...kind.choices(ctx, step, usedId), used], ({ value }) => value)
}
