import { type Named, say, sayAll } from '../../../core'
import type { Working } from '../../../rules/working'
import { entry } from '../../campaign/log'
import type { Darkening } from '../../cast/characters'

// `on` is a single record in the lines of format 1.
export const used = entry<{
  who: Named
  name: string
  on?: Named | Named[]
  result: string
  unleashed?: string
  kept?: true
}>('power.used', {
  topic: 'force',
  text({ who, name, on, result, unleashed, kept }) {
    const verb = kept ? 'keeps up' : unleashed ? 'unleashes' : 'uses'
    const targets = on && say` on ${sayAll([on].flat())}`
    return say`${who} ${verb} ${name}${targets}${unleashed && ` (${unleashed})`}.${result && ` ${result}`}`
  },
})

export const darkened = entry<Darkening & { who: Named; why: string }, { now: number }>('points.darkened', {
  topic: 'force',
  text: ({ who, why, capped }) => say`${who} ${capped ? 'draws on the dark side' : 'gains a Dark Side point'} ${why}.`,
  aside: ({ now }) => say`Dark Side Score ${now}.`,
})

export const paid = entry<{ who: Named; point: string; name: string }>('power.paid', {
  topic: 'force',
  text: ({ who, point, name }) => say`${who} spends a ${point} on ${name}.`,
})

export const contested = entry<
  { name: string; target: Named; hit: boolean },
  { check: number; defense: string; working: Working }
>('power.contested', {
  topic: 'force',
  text: ({ name, target, hit }) => say`${name} ${hit ? 'succeeds against' : 'falls short against'} ${target}.`,
  aside: ({ check, defense, working }) => say`${check} against ${defense} ${working.total}.`,
})

export const unaffected = entry<{ name: string; target: Named }, { why: string }>('power.unaffected', {
  topic: 'force',
  text: ({ name, target }) => say`${name} has no effect on ${target}.`,
  aside: ({ why }) => say`${why}`,
})

/** What a power does that has no line of its own, as harm and conditions have. */
export const brought = entry<{ name: string; target?: Named; what: string }>('power.brought', {
  topic: 'force',
  text: ({ name, target, what }) => say`${name}${target && say` on ${target}`}: ${what}.`,
})

const ANSWERS = { fails: 'fails to cancel', cancels: 'cancels', returns: 'sends back' }

export const answered = entry<{ who: Named; name: string; what: string; result: keyof typeof ANSWERS }>(
  'power.answered',
  {
    topic: 'force',
    text: ({ who, name, what, result }) => say`${who} ${ANSWERS[result]} ${what} with ${name}.`,
  },
)

export const released = entry<{ who: Named; name: string; forced: boolean }>('power.released', {
  topic: 'force',
  text: ({ who, name, forced }) => say`${who} ${forced ? 'loses hold of' : 'lets go of'} ${name}.`,
})
