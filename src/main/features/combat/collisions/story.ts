import { type Named, say } from '../../../core'
import type { Strike } from '../../../rules/collisions'
import { count, signed } from '../../../rules/words'
import { entry } from '../../campaign/log'

const STRIKE_NAMES: Record<Strike, string> = {
  glancing: 'a glancing strike',
  full: 'a full strike',
  kamikaze: 'a kamikaze strike',
}

export interface Thrown {
  dice: string
  total: number
  strength: number
  times: number
}

const working = ({ dice, total, strength, times }: Thrown) =>
  say`${dice}: ${total}, Strength ${signed(strength)}, ×${times}.`

export const rammed = entry<{ who: Named; target: Named; strike: Strike }, Thrown>('collision.ram', {
  topic: 'fight',
  text: ({ who, target, strike }) => say`${who} rams ${target} with ${STRIKE_NAMES[strike]}.`,
  aside: working,
})

export const collided = entry<{ who: Named; other: Named | string }, Thrown>('collision.hit', {
  topic: 'fight',
  text: ({ who, other }) => say`${who} collides with ${other}.`,
  aside: working,
})

export const averted = entry<{ who: Named; other: Named | string }>('collision.averted', {
  topic: 'fight',
  text: ({ who, other }) => say`${who} steers clear of ${other}.`,
})

export const shieldsClashed = entry<{ who: Named; target: Named }, { lost: number }>('collision.shields', {
  topic: 'harm',
  text: ({ who, target }) => say`The shields of ${who} and ${target} tear at each other.`,
  aside: ({ lost }) => say`Each loses ${lost} SR.`,
})

export const thrownDown = entry<{ who: Named }>('collision.prone', {
  topic: 'fight',
  text: ({ who }) => say`${who} is knocked prone.`,
})

export const escaped = entry<{ who: Named; ship: Named; point: string }>('collision.escape', {
  topic: 'force',
  text: ({ who, ship, point }) => say`${who} spends a ${point} to escape from ${ship}.`,
})

const CONTROL_NEWS = {
  lost: 'is out of control',
  regained: 'is taken in hand',
  settled: 'stops, settles and sets off its emergency beacon',
}

export const controlChanged = entry<{ who: Named; news: keyof typeof CONTROL_NEWS }>('collision.control', {
  topic: 'fight',
  text: ({ who, news }) => say`${who} ${CONTROL_NEWS[news]}.`,
})

export const drifted = entry<{ who: Named; squares: number }>('collision.drift', {
  topic: 'fight',
  text: ({ who, squares }) => say`${who} runs straight on for ${count(squares, 'square')}, out of control.`,
})
