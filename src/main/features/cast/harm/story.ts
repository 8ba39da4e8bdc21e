import { type Named, say } from '../../../core'
import { type DamageType, stepText } from '../../../rules/harm'
import { count } from '../../../rules/words'
import { entry } from '../../campaign/log'

export interface Move {
  from: number
  to: number
  machine: boolean
}

/** `drops to step 2 (−2)`. */
export const moveText = ({ from, to, machine }: Move): string =>
  to === 0 ? 'is back to normal' : `${to > from ? 'drops' : 'climbs'} to step ${to} (${stepText(to, machine)})`

const andMoves = (move: Move) => move.to !== move.from && ` and ${moveText(move)}`

type Hit = Move & { who: Named; by?: Named; cause?: string; type: DamageType; hpLost: number; excess?: number }

export const wounded = entry<
  Hit,
  { amount: number; through: number; threshold: number; hp: number; maxHp: number; sr: number | null }
>('harm.hit', {
  topic: 'harm',
  text(hit) {
    const source = hit.by ? say` from ${hit.by}${hit.cause && ` (${hit.cause})`}` : hit.cause && ` from ${hit.cause}`
    // The whole blow: the hit points lost would tell players how many a foe had left.
    const damage = `${hit.hpLost + (hit.excess ?? 0) || 'no'}${hit.type === 'normal' ? '' : ` ${hit.type}`} damage`
    return say`${hit.who} takes ${damage}${source}${andMoves(hit)}.`
  },
  aside({ amount, through, threshold, hp, maxHp, sr }) {
    const met = `${through === amount ? amount : `${through} of ${amount} got through,`} against threshold ${threshold}`
    return say`${met}; ${hp}/${maxHp} HP${sr !== null && `; SR now ${sr}`}.`
  },
})

export const rescued = entry<{ who: Named }>('harm.rescued', {
  topic: 'harm',
  text: ({ who }) => say`${who} spends a Force Point and clings to life.`,
})

export const died = entry<{ who: Named; fate: string }>('harm.slain', {
  topic: 'harm',
  text: ({ who, fate }) => say`${who} is ${fate}.`,
})

export const debilitated = entry<Move & { who: Named; cause?: string; persistent?: boolean }>('harm.debilitated', {
  topic: 'harm',
  text(facts) {
    const why = facts.cause && ` from ${facts.cause}${facts.persistent ? ', a persistent condition' : ''}`
    return say`${facts.who} ${facts.to > facts.from ? moveText(facts) : 'can fall no further'}${why}.`
  },
})

export const healed = entry<Move & { who: Named; hp: number; how?: string }, { hp: number; maxHp: number }>(
  'harm.healed',
  {
    topic: 'harm',
    text: (facts) =>
      say`${facts.who}${facts.how && ` ${facts.how},`} regains ${count(facts.hp, 'hit point')}${andMoves(facts)}.`,
    aside: ({ hp, maxHp }) => say`${hp}/${maxHp} HP.`,
  },
)

export const recovered = entry<Move & { who: Named; how?: string }>('harm.recovered', {
  topic: 'harm',
  text: (facts) => say`${facts.who}${facts.how && ` ${facts.how} and`} ${moveText(facts)}.`,
})

export const restBlocked = entry<{ who: Named }, { why: string }>('harm.restBlocked', {
  topic: 'harm',
  text: ({ who }) => say`${who} gains nothing from rest.`,
  aside: ({ why }) => say`Because of ${why}.`,
})

// The cause may have been entered in secret.
export const cured = entry<{ who: Named }, { cause: string }>('harm.cured', {
  topic: 'harm',
  text: ({ who }) => say`${who} is rid of a persistent condition.`,
  aside: ({ cause }) => say`It was ${cause}.`,
})

export const restored = entry<{ who: Named }>('harm.restored', {
  topic: 'harm',
  text: ({ who }) => say`${who} returns to play.`,
})

export const shieldsSet = entry<{ who: Named }, { sr: number }>('harm.shields', {
  topic: 'harm',
  text: ({ who }) => say`${who}’s shields are reset.`,
  aside: ({ sr }) => say`SR ${sr}.`,
})
