import { type Named, say, sayAll, type Sentence } from '../../../core'
import { count } from '../../../rules/words'
import { entry } from '../../campaign/log'

// An encounter's name is prep, and may give the plot away.
export const began = entry<object, { name: string; fightId: number }>('fight.began', {
  topic: 'fight',
  text: () => say`A fight breaks out.`,
  aside: ({ name }) => say`${name}.`,
})

export const ended = entry<{ rounds: number }, { name: string; fightId: number }>('fight.ended', {
  topic: 'fight',
  text: ({ rounds }) => say`The fight is over after ${count(rounds, 'round')}.`,
  aside: ({ name }) => say`${name}.`,
})

export const roundBegan = entry<{ round: number }, { fightId: number }>('fight.round', {
  topic: 'time',
  text: ({ round }) => say`Round ${round}.`,
})

const MOVES = {
  joins: 'joins the fight',
  leaves: 'leaves the fight',
  delaying: 'delays',
  ready: 'readies an action',
  acts: 'acts now',
}

export const moved = entry<{ who: Named; move: keyof typeof MOVES }, { detail: string }>('fight.move', {
  topic: 'fight',
  text: ({ who, move }) => say`${who} ${MOVES[move]}.`,
  aside: ({ detail }) => say`${detail}`,
})

export const lapsed = entry<{ who: Named; what: Sentence[] }>('fight.lapsed', {
  topic: 'upkeep',
  secret: true,
  text: ({ who, what }) => say`With the fight, ${who} loses ${sayAll(what)}.`,
})
