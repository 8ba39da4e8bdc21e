import type { Output } from '@/api/types'

type Tie = Output<'ties.list'>[number]

/** One of the lists of ties on a page, and how to add to it. `end` is the page's own end of a new tie. */
export interface TieList extends Pick<Tie, 'kind' | 'end' | 'heading'> {
  /** What its Add button and dialog say. */
  adding: string
  /** What the far end may be, and what the dialog calls it. */
  types: string[]
  farLabel: string
  roleHint: string
}

const PARTIES = ['character', 'faction']

export const TIE_LISTS = {
  members: {
    heading: 'Members',
    kind: 'member',
    end: 'owner',
    adding: 'Add a member',
    types: ['character'],
    farLabel: 'Who',
    roleHint: 'Such as boss or courier',
  },
  memberOf: {
    heading: 'Member of',
    kind: 'member',
    end: 'other',
    adding: 'Add to a faction',
    types: ['faction'],
    farLabel: 'Faction',
    roleHint: 'Such as boss or courier',
  },
  holdings: {
    heading: 'Holdings',
    kind: 'holding',
    end: 'owner',
    adding: 'Add a holding',
    types: ['place', 'system', 'ship'],
    farLabel: 'Place, system or ship',
    roleHint: 'Such as headquarters',
  },
  heldBy: {
    heading: 'Held by',
    kind: 'holding',
    end: 'other',
    adding: 'Say who holds it',
    types: PARTIES,
    farLabel: 'Faction or person',
    roleHint: 'Such as headquarters',
  },
  relationships: {
    heading: 'Relationships',
    kind: 'relationship',
    end: 'owner',
    adding: 'Add a relationship',
    types: PARTIES,
    farLabel: 'With whom',
    roleHint: 'Such as brother, rival or employer',
  },
} satisfies Record<string, TieList>
