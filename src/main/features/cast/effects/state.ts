// A state is something that lasts a while. Each is declared once, beside the rule that uses it.
import { and, eq } from 'drizzle-orm'
import { type Ctx, type Named, plainText, type ReadCtx, say, type Sentence } from '../../../core'
import type { RuleId } from '../../../rules/ruleIds'
import { param, prepared } from '../../../store'
import { type Actor, actorRows, who } from '../actors'
import type { HeldModifier, Modifier, Subject } from '../modifiers'
import { type Effect, effectRows, effectsOn, endEffects } from './effect'
import { endingOf, type Lasting } from './lasting'
import { effects } from './tables'

/** A table's rows, as `records` gives them. */
interface Rows {
  find(ctx: ReadCtx, id: number): object | undefined
}

export type EffectOf<Data> = Omit<Effect, 'data'> & { data: Data }

interface Declaration<Data> {
  /** Its name on a card. It holds no record's name: `naming` is for that. */
  name: string | ((data: Data) => string)
  /** What it means, for the GM who points at it. */
  text?: string | ((data: Data) => string)
  rule?: RuleId
  /** How long it lasts unless `begin` is told otherwise. By default, until it is removed. */
  lasts?: Lasting
  /** What it does to its holder's numbers. */
  modifiers?: Modifier[] | ((data: Data) => Modifier[])
  /** Its name and meaning, where the GM can rewrite those. */
  lookUp?(ctx: ReadCtx, data: Data): { name: string; text: string } | undefined
  /** What `aboutId` refers to, and whether the state ends or goes on without it when that is deleted. */
  about?: { rows: Rows; whenDeleted: 'ends' | 'goesOn' }
  /** Its fuller name, where it is about a character or a ship. */
  naming?(other: Named): Sentence
  /** A number of its own for its card to give, and what that counts against. */
  figure?(data: Data): { value: number; target?: string }
  /** It has a place of its own on screen, and stays off the cards. */
  offCards?: true
  /** What follows when it has run its course. Nothing does when it is cut short. */
  onExpiry?(ctx: Ctx, actor: Actor, effect: EffectOf<Data>): void
  /** Its end is no news, since it only waits for something else to begin. */
  endsQuietly?: true
}

type Beginning<Data> = {
  lasts?: Lasting
  aboutId?: number
  /** These two stand in for the declaration's. */
  label?: string
  rule?: RuleId
  modifier?: Modifier
} & (object extends Data ? { data?: Data } : { data: Data })

type Holder = { id: number }

const declarations = new Map<string, Declaration<object>>()

export function declarationOf({ kind }: Effect): Declaration<object> {
  const declaration = declarations.get(kind)
  if (!declaration) throw new Error(`No state is declared as ${kind}.`)
  return declaration
}

const referringTo = prepared((db) =>
  db
    .select()
    .from(effects)
    .where(and(eq(effects.kind, param('kind')), eq(effects.aboutId, param('id')))),
)

const ofKind = prepared((db) =>
  db
    .select()
    .from(effects)
    .where(eq(effects.kind, param('kind'))),
)

/** Declares a state, and returns the only way to begin it or to ask about it. `kind` is stored, so it never changes. */
export function state<Data extends object = object>(kind: string, declaration: Declaration<Data>) {
  if (declarations.has(kind)) throw new Error(`Two states are declared as ${kind}.`)
  declarations.set(kind, declaration as unknown as Declaration<object>)
  const { name, about } = declaration
  const nameFor = (data: Data) => (typeof name === 'string' ? name : name(data))
  const on = (ctx: ReadCtx, holder: Holder) =>
    effectsOn(ctx, holder).filter((effect) => effect.kind === kind) as EffectOf<Data>[]
  return {
    /** Each time that someone is in it, oldest first. */
    on,
    first: (ctx: ReadCtx, holder: Holder): EffectOf<Data> | undefined => on(ctx, holder)[0],
    /** Whether someone is in it; with `other`, about that in particular. */
    has: (ctx: ReadCtx, holder: Holder, other?: Holder): boolean =>
      on(ctx, holder).some(({ aboutId }) => !other || aboutId === other.id),
    /** Whoever holds them, those that are about this. */
    about: (ctx: ReadCtx, { id }: Holder) => referringTo(ctx.db).all({ kind, id }) as EffectOf<Data>[],
    all: (ctx: ReadCtx) => ofKind(ctx.db).all({ kind }) as EffectOf<Data>[],
    find(ctx: ReadCtx, id: number): EffectOf<Data> | undefined {
      const effect = effectRows.find(ctx, id)
      return effect?.kind === kind ? (effect as EffectOf<Data>) : undefined
    },
    /** Returns the effect's id. What is to be said of it may be left out, unless the state has data. */
    begin(ctx: Ctx, holder: Holder, ...said: object extends Data ? [Beginning<Data>?] : [Beginning<Data>]): number {
      const given: Partial<Beginning<object>> = said[0] ?? {}
      const data = (given.data ?? {}) as Data
      if (given.aboutId !== undefined && !about?.rows.find(ctx, given.aboutId))
        throw new Error(`The state ${kind} refers to something that is not there.`)
      return effectRows.add(ctx, {
        actorId: holder.id,
        kind,
        data,
        aboutId: given.aboutId,
        label: given.label ?? nameFor(data),
        rule: given.rule ?? declaration.rule,
        modifier: given.modifier,
        ...endingOf(ctx, holder.id, given.lasts ?? declaration.lasts ?? { until: 'removed' }),
      })
    },
    change: (ctx: Ctx, effect: EffectOf<Data>, data: Data): void =>
      effectRows.update(ctx, effect.id, { data, label: nameFor(data) }),
    end: (ctx: Ctx, holder: Holder): void => endEffects(ctx, on(ctx, holder)),
  }
}

/** One of these rows is about to be deleted: every state that is about it does as it declared. */
export function releaseReferences(ctx: Ctx, rows: Rows, id: number): void {
  for (const [kind, { about }] of declarations) {
    if (about?.rows !== rows) continue
    const referring = referringTo(ctx.db).all({ kind, id })
    if (about.whenDeleted === 'ends') endEffects(ctx, referring)
    else for (const effect of referring) effectRows.update(ctx, effect.id, { aboutId: null })
  }
}

export const releaseActor = (ctx: Ctx, { id }: Actor): void => releaseReferences(ctx, actorRows, id)

/** An effect's name, with whoever it is about as they are called now. */
export function nameOf(ctx: ReadCtx, effect: Effect): Sentence {
  const declaration = declarationOf(effect)
  const other = declaration.naming && actorRows.find(ctx, effect.aboutId)
  const label = declaration.lookUp?.(ctx, effect.data)?.name ?? effect.label
  return (other && declaration.naming?.(who(other))) ?? say`${label}`
}

export function modifiersOf(effect: Effect): Modifier[] {
  const { modifiers = [] } = declarationOf(effect)
  const declared = typeof modifiers === 'function' ? modifiers(effect.data) : modifiers
  return effect.modifier ? [effect.modifier, ...declared] : declared
}

export function effectModifiers(ctx: ReadCtx, { actor, firing }: Subject): HeldModifier[] {
  const holders = firing && firing.id !== actor.id ? [firing, actor] : [actor]
  return holders
    .flatMap((holder) => effectsOn(ctx, holder))
    .flatMap((effect) =>
      modifiersOf(effect).map((modifier) => ({
        ...modifier,
        source: plainText(nameOf(ctx, effect)),
        rule: effect.rule ?? undefined,
        effectId: effect.id,
      })),
    )
}

/** A bonus or penalty that is no more than its name and its modifier. */
export const bonus = state('bonus', { name: 'Bonus' })
