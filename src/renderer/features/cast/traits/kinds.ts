import type { TraitKind } from '@main/features/cast/traits'

/** The id of this section of the Rules screen. */
export const TRAITS_SECTION = 'traits'

export const TRAIT_KINDS: Record<TraitKind, { many: string; one: string; use: string }> = {
  condition: {
    many: 'Conditions',
    one: 'condition',
    use: 'Put it on someone with the Condition button, or type its name and theirs as an order.',
  },
  feat: {
    many: 'Feats',
    one: 'feat or talent',
    use: 'It applies by itself to anyone with a feat or talent of this name.',
  },
  option: { many: 'Options', one: 'attack option', use: 'It is a toggle in the attack dialog.' },
}
