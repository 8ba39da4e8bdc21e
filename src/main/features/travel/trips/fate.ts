// A7 and A8: what a margin does to a trip.
import { askText, choose, type Ctx, input } from '../../../core'
import { type Accident, accidentOn, ACCIDENTS, resultOf, tripSeconds, wholeMinutes } from '../../../rules/astrogation'
import { HOUR, MINUTE } from '../../../rules/time'
import { roll } from '../../campaign/dice'
import type { Ship } from '../../cast/ships'
import type { Fate } from './tables'

type Details = Omit<Fate, 'dc' | 'check' | 'margin'> & { seconds: number }

function rollAccident(ctx: Ctx, ship: Ship): Accident {
  const { total } = roll(ctx, { key: `A8:${ship.id}`, rule: 'A8', title: 'Hyperspace accident', notation: 'd%' })
  if (accidentOn(total) !== 'whim') return accidentOn(total)
  const others = ACCIDENTS.filter(({ key }) => key !== 'whim')
  const choice = choose(ctx, {
    key: `A8:whim:${ship.id}`,
    rule: 'A8',
    title: `The GM’s whim: ${ship.name}’s accident came up ${total}`,
    options: [
      { value: 'again', label: 'Roll again' },
      {
        value: 'whim',
        label: 'Invent something',
        detail: 'The clock stops part of the way, and you say where it ends.',
      },
      ...others.map(({ key, name, detail }) => ({ value: key, label: name, detail })),
    ],
    assume: 'fluctuation',
  })
  return choice === 'again' ? rollAccident(ctx, ship) : choice
}

function accidentDetails(ctx: Ctx, ship: Ship, base: number): Omit<Details, 'outcome'> {
  const accident = rollAccident(ctx, ship)
  const rolled = (what: string, title: string, notation: string) =>
    roll(ctx, { key: `A8:${what}:${ship.id}`, rule: 'A8', title, notation }).total
  if (accident === 'fails') return { accident, seconds: 0 }
  if (accident === 'offCourse') return { accident, seconds: base }
  if (accident === 'fluctuation') return { accident, seconds: base + rolled('delay', 'Hours lost', '2d10') * HOUR }

  const question = {
    key: `A8:invent:${ship.id}`,
    rule: 'A8',
    title: `What happens to ${ship.name}?`,
    assume: '…',
  } as const
  const detail = 'One sentence. It stays secret until its moment, and then goes in the log.'
  const whim = accident === 'whim' ? askText(ctx, { ...question, detail }, input.filledLine) : undefined
  const share = rolled('share', 'How far along, in per cent', 'd99') / 100
  const hullDamage = accident === 'collision' ? rolled('hull', 'Hull damage', '1d10×1d10') : undefined
  return { accident, whim, share, hullDamage, seconds: Math.max(MINUTE, wholeMinutes(base * share)) }
}

export function rollFate(ctx: Ctx, ship: Ship, margin: number, base: number, rating: number): Details {
  const { outcome, dice } = resultOf(margin)
  if (outcome === 'accident') return { outcome, ...accidentDetails(ctx, ship, base) }
  const title = outcome === 'late' ? 'Time lost' : 'Time saved'
  const rolled = dice && roll(ctx, { key: `A7:${ship.id}`, rule: 'A7', title, notation: `${dice}d6` }).total
  return { outcome, seconds: tripSeconds(base, rating, outcome, rolled) }
}
