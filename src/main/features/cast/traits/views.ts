import type { ReadCtx } from '../../../core'
import { MARKS, modifierText } from '../modifiers'
import { findTrait, rowOfTrait } from './book'
import type { Trait } from './trait'

/** Its text, and then what it does, as a tooltip gives it. */
export function summaryOf(ctx: ReadCtx, { text, modifiers, marks, includes }: Trait): string {
  const included = includes.flatMap((key) => findTrait(ctx, key)?.name ?? [])
  const effects = [...modifiers.map(modifierText), ...marks.map((mark) => MARKS[mark]), ...included]
  return [text, ...effects.map((effect) => `• ${effect}`)].filter(Boolean).join('\n')
}

export function traitView(ctx: ReadCtx, trait: Trait) {
  const row = rowOfTrait(ctx, trait.key)
  return {
    ...trait,
    origin: row ? (row.rewrites ? 'changed' : 'own') : 'builtIn',
    modifierTexts: trait.modifiers.map(modifierText),
    summary: summaryOf(ctx, trait),
  } as const
}

export type TraitView = ReturnType<typeof traitView>

/** What the card of someone in this condition or stance says. */
export function lookUpTrait(ctx: ReadCtx, { key }: { key: string }) {
  const trait = findTrait(ctx, key)
  return trait && { name: trait.name, text: summaryOf(ctx, trait) }
}
