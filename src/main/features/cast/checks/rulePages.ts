import { type PagesOf } from '../../../core/rulePage'
import { AID } from '../../../rules/skills'
import { ROUND } from '../../../rules/time'
import { signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    checks: 'B6'
  }
}

export const rulePages: PagesOf<'checks'> = {
  B6: {
    title: 'Checks, attacks and the round',
    text: `A skill adds up half the level, the ability modifier, 5 for training, 5 for Skill Focus and anything else that applies. A helper who makes DC ${AID.dc} lends ${signed(AID.bonus)}. A tie in initiative or an opposed check goes to the better modifier, and failing that is rerolled. Matching a defense is a hit; a natural 20 always hits and doubles the damage, and a natural 1 never does. A round lasts ${ROUND} seconds, enough for a standard, a move and a swift action (each can be swapped for a lesser one) or for a single full-round action. Matching a DC passes it, fractions are dropped only from the final result, and only the best insight bonus counts. What lasts so many rounds ends just before the initiative count on which it began.`,
    rulings: [
      'Pathfinder’s terms are read as Saga Edition’s: Reflex Defense for AC and CMD, Fortitude and Will for saves, a standard action for an attack action, Use Computer for Computer, and Use the Force for Force Use.',
      'A character without an Astrogation skill plots with Use Computer.',
      'Someone who leaves a ship during a fight rolls Initiative and takes a turn of their own.',
    ],
    where: 'The skills panel of a sheet, and attacks on the Encounter screen.',
  },
}
