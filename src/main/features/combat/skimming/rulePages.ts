import { type PagesOf } from '../../../core/rulePage'
import { GETTING_UNDER, TRENCH } from '../../../rules/capitalShips'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    skimming: 'U1' | 'U2' | 'U3'
  }
}

const FIGHT = 'The pilot’s station, on a ship’s Stations tab or on the Encounter screen.'

export const rulePages: PagesOf<'skimming'> = {
  U1: {
    title: 'Getting under the shields',
    where: FIGHT,
    text: `A starfighter whose move leaves it sharing a square with a Frigate, or anything bigger, can slip inside its shields with a DC ${GETTING_UNDER.tuned} Pilot check. If the shields are down or untuned, as on every Imperial ship, the DC is ${GETTING_UNDER.open} and the pilot can take 10. A pilot who fails crashes into the shields, and only the big ship can try to dodge.`,
    rulings: [
      'The crash is an unintentional collision (K2), in which the big ship may roll its DC 15 Pilot check or hold its course.',
    ],
  },
  U2: {
    title: 'Beneath the shields',
    where: FIGHT,
    text: 'The fighter is carried along as the ship moves. Its shots bypass SR, and the hull defends with nothing but its armor bonus. The ship can answer with a single point-defense battery each round; its main guns and its tactical fire cannot touch the fighter.',
  },
  U3: {
    title: 'Trench runs',
    where: FIGHT,
    text: `Flying down a ship’s trench or a canyon takes a Pilot check every turn: DC ${TRENCH.still}, or ${TRENCH.maneuvering} while the ship maneuvers, and more if the GM says so. Just one point-defense gun can shoot at the fighter each round, adding only base attack bonus and the ship’s Intelligence modifier, and Vehicular Combat can turn the shot aside. Enemy tactical fire does not reach into the trench, while friendly tactical fire still helps. A failed check means a collision.`,
    rulings: ['The run is over after a failed check.'],
  },
}
