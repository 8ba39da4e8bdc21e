import { type PagesOf } from '../../../core/rulePage'
import { FORCE_FOCUS_DC, REACTION_PENALTY } from '../../../rules/force'
import { signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    powers: 'B8' | 'F3' | 'F4'
  }
}

const FORCE_PANELS = 'The Force panels of a character’s sheet.'

export const rulePages: PagesOf<'powers'> = {
  B8: {
    title: 'Suites of powers and maneuvers',
    text: 'Using a power spends it, whether or not it works. The whole suite comes back after a minute of rest or on a natural 20, and a Force Point brings back a single power. Starship maneuvers work alike, in a suite of their own that uses Pilot.',
    rulings: [
      'Outside a fight, a minute passing on the clock restores a suite by itself.',
      'Where the catalog names no action, a power or maneuver costs a standard action, a brief one a swift action, and a reaction none.',
    ],
    where: 'The Force panels of a character’s sheet.',
  },
  F3: {
    title: 'Force Focus',
    text: `A character with this talent can take a full-round action to try a DC ${FORCE_FOCUS_DC} Use the Force check. Success returns one spent power for every Force Point they hold, daily and stunt alike, and they keep the points.`,
    rulings: ['With this rule switched off, Force Focus regains one power.'],
    where: FORCE_PANELS,
  },
  F4: {
    title: 'The shared reaction penalty',
    text: `Each time a character rolls Use the Force as a reaction, of whatever kind, their later reactions get another ${signed(REACTION_PENALTY)}. The first goes unpenalised, unless you choose otherwise.`,
    rulings: [
      'The penalty clears at the start of the character’s turn.',
      'With this rule switched off, only Block and Deflect share the penalty.',
    ],
    where: FORCE_PANELS,
  },
}
