import {
  BLINDED,
  CORVETTE,
  COST_MODIFIERS,
  GETTING_UNDER,
  SPARING_THE_HULL,
  SR_LOST_PER_GENERATOR_HIT,
  SYSTEM_HP,
  systemDefenseLines,
  type SystemKind,
  TRENCH,
} from '../../../rules/capitalShips'
import { SIZES } from '../../../rules/sizes'
import { signed } from '../../../rules/words'
import { work } from '../../../rules/working'
import { numberText, type RuleGroup, switchedBy, table } from './page'

const SHEET = 'The Build tab of a ship’s sheet.'
const FIGHT = 'The pilot’s station, on a ship’s Stations tab or on the Encounter screen.'
const SYSTEMS = 'The attack dialog aims at a system, and the target’s Systems panel shows the result.'

function shareOf(kind: SystemKind): string {
  const { percent, most } = SYSTEM_HP[kind]
  return `${percent}% of the ship’s maximum hit points${most ? `, up to ${most}` : ''}`
}

export const CORVETTES: RuleGroup = {
  name: 'The Corvette size',
  rules: switchedBy('corvettes', [
    {
      id: 'V1',
      title: 'Corvettes',
      where: SHEET,
      text: `Colossal (Corvette) is a size for ships too big to be transports and too small to be frigates, with crews from about ${CORVETTE.fewestCrew} into the hundreds. Its size modifier is ${signed(SIZES.Corvette.modifier)}. Such a ship can fit lifeboats, docking clamps and heavy cargo pods, but neither combat thrusters nor more than SR ${CORVETTE.mostSr}.`,
      tables: () => [
        table(
          ['Size', 'Cost modifier'],
          Object.entries(COST_MODIFIERS).map(([size, times]) => [size, `×${numberText(times)}`]),
        ),
      ],
    },
    {
      id: 'V2',
      title: 'Hangar bays',
      where: SHEET,
      text: 'One space transport fills a corvette’s hangar bay, and so does a pair of starfighters.',
      rulings: ['With corvettes switched off, or no number of bays on its sheet, a ship’s hangar has no limit.'],
    },
    {
      id: 'V3',
      title: 'A corvette’s guns and shields',
      where: SHEET,
      text: 'A corvette’s weapons count as point-defense for free, apart from those that multiply their damage by 5. Its shields sit too close for a starfighter to slip beneath. The CR90 and the Gozanti belong in this size.',
    },
  ]),
}

export const UNDER_SHIELDS: RuleGroup = {
  name: 'Under the shields',
  rules: switchedBy('underShields', [
    {
      id: 'U1',
      title: 'Getting under the shields',
      where: FIGHT,
      text: `A starfighter whose move leaves it sharing a square with a Frigate, or anything bigger, can slip inside its shields with a DC ${GETTING_UNDER.tuned} Pilot check. If the shields are down or untuned, as on every Imperial ship, the DC is ${GETTING_UNDER.open} and the pilot can take 10. A pilot who fails crashes into the shields, and only the big ship can try to dodge.`,
      rulings: [
        'The crash is an unintentional collision (K2), in which the big ship may roll its DC 15 Pilot check or hold its course.',
      ],
    },
    {
      id: 'U2',
      title: 'Beneath the shields',
      where: FIGHT,
      text: 'The fighter is carried along as the ship moves. Its shots bypass SR, and the hull defends with nothing but its armor bonus. The ship can answer with a single point-defense battery each round; its main guns and its tactical fire cannot touch the fighter.',
    },
    {
      id: 'U3',
      title: 'Trench runs',
      where: FIGHT,
      text: `Flying down a ship’s trench or a canyon takes a Pilot check every turn: DC ${TRENCH.still}, or ${TRENCH.maneuvering} while the ship maneuvers, and more if the GM says so. Just one point-defense gun can shoot at the fighter each round, adding only base attack bonus and the ship’s Intelligence modifier, and Vehicular Combat can turn the shot aside. Enemy tactical fire does not reach into the trench, while friendly tactical fire still helps. A failed check means a collision.`,
      rulings: ['The run is over after a failed check.'],
    },
    {
      id: 'U4',
      title: 'Attacking a system',
      where: SYSTEMS,
      text: `An attacker who is past the shields can aim at any system that the GM says is within reach. Smaller systems are harder to hit. The system suffers the full damage, and the hull half of it. Aiming so as to leave the hull whole makes the defense ${SPARING_THE_HULL} higher.`,
      rulings: [
        'The ship’s DR comes off once, before the damage is shared between the system and the hull.',
        'Ion and stun damage treat a system as they treat a hull (B4).',
      ],
      tables: () => [
        table(
          ['System’s size', 'Defense'],
          (['Colossal', 'Gargantuan', 'Huge', 'Large', 'Medium'] as const).map((size) => [
            size,
            `${work(systemDefenseLines(0, size, false)).total} + armor`,
          ]),
        ),
      ],
    },
    {
      id: 'U5',
      title: 'The bridge',
      where: SYSTEMS,
      text: `The bridge has ${shareOf('bridge')}. Whenever it is hit, heroes there suffer half the damage. Its loss kills the rest of the bridge crew, sends the heroes running for a suit, a survival closet or an escape pod, and leaves the ship uncontrolled (K1) for 1d6−1 rounds, never fewer than one.`,
      rulings: [
        'Heroes are hurt from the very first hit.',
        'Unless the GM lists others, the pilot and the sensor and shield operators are on the bridge. A hero who reaches no shelter takes a persistent step from the vacuum.',
      ],
    },
    {
      id: 'U6',
      title: 'The engines',
      where: SYSTEMS,
      text: `The engines have ${shareOf('engines')}. Without them the ship cannot move for a round, and afterwards crawls at speed 1.`,
    },
    {
      id: 'U7',
      title: 'The reactor',
      where: SYSTEMS,
      text: `The reactor has ${shareOf('reactor')}, and is exposed only while a station is still being built. Destroying it disables the station with a persistent condition, and 1d6+1 rounds later it blows up. Heroes on board, or flying within it, can delay that by a round for each Force Point they spend.`,
      rulings: [
        'A reactor always has at least 1 hit point.',
        'A craft under the station’s shields counts as flying within it. The GM says whether those inside got clear.',
      ],
    },
    {
      id: 'U8',
      title: 'The sensor array',
      where: SYSTEMS,
      text: `The sensors have ${shareOf('sensors')}. When they go, the ship fires blind for a round, at ${signed(BLINDED.concealment)} for total concealment, and its sensors and fire control make do with Intelligence ${BLINDED.intelligence}.`,
    },
    {
      id: 'U9',
      title: 'The shield generators',
      where: SYSTEMS,
      text: `The generators have ${shareOf('shields')}, and the ship loses ${SR_LOST_PER_GENERATOR_HIT} SR every time they are hit. Once they are destroyed, only a dock can give it shields again.`,
      rulings: ['The shield operator can win back SR lost to these hits, for as long as the generators stand.'],
    },
    {
      id: 'U10',
      title: 'Weapons',
      where: SYSTEMS,
      text: 'The GM decides how many hit points a weapon has. It stops working when they run out.',
    },
  ]),
}
