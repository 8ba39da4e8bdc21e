import { range } from 'es-toolkit'
import { HAZARD_MODIFIERS, type Outcome, resultOf } from './astrogation'
import { AID } from './skills'

/** Chances that add up to 1. */
export type Odds = Record<Outcome, number>

export interface Attempt {
  /** Before the hazard die. */
  dc: number
  hazardDie: number
  modifier: number
  helpers: readonly { modifier: number; bonus: number }[]
}

const D20 = range(1, 21)

/** The chance of each total that the helpers' aid can come to. */
function aidTotals(helpers: Attempt['helpers']): Map<number, number> {
  let totals = new Map([[0, 1]])
  for (const { modifier, bonus } of helpers) {
    const succeeds = D20.filter((face) => face + modifier >= AID.dc).length / D20.length
    const next = new Map<number, number>()
    for (const [total, chance] of totals) {
      next.set(total, (next.get(total) ?? 0) + chance * (1 - succeeds))
      next.set(total + bonus, (next.get(total + bonus) ?? 0) + chance * succeeds)
    }
    totals = next
  }
  return totals
}

/** A5 and A7: the exact chances of one jump, over the hazard die, the d20 and each helper's d20. */
export function legOdds({ dc, hazardDie, modifier, helpers }: Attempt): Odds {
  const odds = { accident: 0, late: 0, standard: 0, early: 0 }
  for (const [aid, chance] of aidTotals(helpers)) {
    for (const hazard of HAZARD_MODIFIERS.slice(0, hazardDie)) {
      for (const face of D20) {
        odds[resultOf(face + modifier + aid - dc - hazard).outcome] += chance / (hazardDie * D20.length)
      }
    }
  }
  return odds
}

/** A trip is judged by its worst leg; with none worse than standard, it is early if any leg is. */
export function tripOdds(legs: readonly Odds[]): Odds {
  const everyLeg = (chance: (leg: Odds) => number) => legs.reduce((all, leg) => all * chance(leg), 1)
  const safe = everyLeg(({ late, standard, early }) => late + standard + early)
  const neverLate = everyLeg(({ standard, early }) => standard + early)
  const standard = everyLeg((leg) => leg.standard)
  const accident = legs.some((leg) => leg.accident) ? 1 - safe : 0
  return { accident, late: safe - neverLate, standard, early: neverLate - standard }
}
