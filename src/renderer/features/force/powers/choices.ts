import type { PowerCard } from '@main/features/force/powers'
import type { Typed } from '@/api/types'

/** What the dialog asks about one use of a power, as it first stands. */
export const choicesFor = (power?: PowerCard) => ({
  targetIds: [] as number[],
  otherIds: [] as number[],
  way: power?.works.ways?.[0]?.name,
  reaction: power?.asks.reaction ?? false,
  forcePoint: false,
  destinyPoint: false,
  unleashed: false,
  willing: false,
  stable: false,
  upTo: null as number | null,
  against: null as Typed,
  hands: null as Typed,
})

export type Choices = ReturnType<typeof choicesFor>

/** An empty field is left out. */
export const inputFrom = ({ upTo, against, hands, ...rest }: Choices) => ({
  ...rest,
  upTo: upTo ?? undefined,
  against: against ?? undefined,
  hands: hands ?? undefined,
})
