// The feats and talents that apply by themselves, to whoever has one of that name. Those that are chosen are options.
import type { TraitDraft } from './trait'

export const FEATS = {
  evasion: {
    name: 'Evasion',
    text: 'An area attack does half damage on a hit, and none on a miss. It covers a vehicle that they pilot.',
    marks: ['evasion'],
  },
} satisfies Record<string, TraitDraft>
