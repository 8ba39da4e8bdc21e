import { type PagesOf } from '../../../core/rulePage'
import { BLINDED, SR_LOST_PER_GENERATOR_HIT, SYSTEM_HP, type SystemKind } from '../../../rules/capitalShips'
import { signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    shipSystems: 'U5' | 'U6' | 'U7' | 'U8' | 'U9' | 'U10'
  }
}

const SYSTEMS = 'The attack dialog aims at a system, and the target’s Systems panel shows the result.'

function shareOf(kind: SystemKind): string {
  const { percent, most } = SYSTEM_HP[kind]
  return `${percent}% of the ship’s maximum hit points${most ? `, up to ${most}` : ''}`
}

export const rulePages: PagesOf<'shipSystems'> = {
  U5: {
    title: 'The bridge',
    where: SYSTEMS,
    text: `The bridge has ${shareOf('bridge')}. Whenever it is hit, heroes there suffer half the damage. Its loss kills the rest of the bridge crew, sends the heroes running for a suit, a survival closet or an escape pod, and leaves the ship uncontrolled (K1) for 1d6−1 rounds, never fewer than one.`,
    rulings: [
      'Heroes are hurt from the very first hit.',
      'Unless the GM lists others, the pilot and the sensor and shield operators are on the bridge. A hero who reaches no shelter takes a persistent step from the vacuum.',
    ],
  },
  U6: {
    title: 'The engines',
    where: SYSTEMS,
    text: `The engines have ${shareOf('engines')}. Without them the ship cannot move for a round, and afterwards crawls at speed 1.`,
  },
  U7: {
    title: 'The reactor',
    where: SYSTEMS,
    text: `The reactor has ${shareOf('reactor')}, and is exposed only while a station is still being built. Destroying it disables the station with a persistent condition, and 1d6+1 rounds later it blows up. Heroes on board, or flying within it, can delay that by a round for each Force Point they spend.`,
    rulings: [
      'A reactor always has at least 1 hit point.',
      'A craft under the station’s shields counts as flying within it. The GM says whether those inside got clear.',
    ],
  },
  U8: {
    title: 'The sensor array',
    where: SYSTEMS,
    text: `The sensors have ${shareOf('sensors')}. When they go, the ship fires blind for a round, at ${signed(BLINDED.concealment)} for total concealment, and its sensors and fire control make do with Intelligence ${BLINDED.intelligence}.`,
  },
  U9: {
    title: 'The shield generators',
    where: SYSTEMS,
    text: `The generators have ${shareOf('shields')}, and the ship loses ${SR_LOST_PER_GENERATOR_HIT} SR every time they are hit. Once they are destroyed, only a dock can give it shields again.`,
    rulings: ['The shield operator can win back SR lost to these hits, for as long as the generators stand.'],
  },
  U10: {
    title: 'Weapons',
    where: SYSTEMS,
    text: 'The GM decides how many hit points a weapon has. It stops working when they run out.',
  },
}
