import { plainText, type ReadCtx } from '../../../core'
import { targetOf, targetText } from '../modifiers'
import { type Effect, effectsOn } from './effect'
import { remainingText } from './lasting'
import { declarationOf, modifiersOf, nameOf } from './state'

function viewOf(ctx: ReadCtx, effect: Effect) {
  const declaration = declarationOf(effect)
  const [modifier] = modifiersOf(effect)
  const figure = declaration.figure?.(effect.data)
  const text = typeof declaration.text === 'function' ? declaration.text(effect.data) : declaration.text
  return {
    id: effect.id,
    label: plainText(nameOf(ctx, effect)),
    text: declaration.lookUp?.(ctx, effect.data)?.text ?? text ?? null,
    /** A named condition, such as prone. */
    condition: effect.kind === 'condition',
    /** What its modifier adds to, or else the state. */
    applies: modifier ? targetOf(modifier) : effect.kind,
    target: modifier ? targetText(targetOf(modifier)) : (figure?.target ?? null),
    value: modifier?.value ?? figure?.value ?? 0,
    type: modifier?.type ?? null,
    rule: effect.rule,
    remaining: remainingText(ctx, effect),
  }
}

export const effectViews = (ctx: ReadCtx, actor: { id: number }) =>
  effectsOn(ctx, actor)
    .filter((effect) => !declarationOf(effect).offCards)
    .map((effect) => viewOf(ctx, effect))

export type EffectView = ReturnType<typeof viewOf>
