import { type PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    dogfights: 'O17'
  }
}

export const rulePages: PagesOf<'dogfights'> = {
  O17: {
    title: 'Dogfights',
    text: 'A starfighter or airspeeder can tie down an adjacent one with an opposed Pilot check at −5, as a standard action or an attack of opportunity. Neither then moves, or fires at anyone else. To shoot, a pilot spends a standard action and wins another opposed check, which buys one attack as a swift action. Breaking away takes a move action and a check too. Losing either of those checks gives the ship’s gunners −5 until its next turn. Anyone outside fires into the dogfight at −5.',
    rulings: [
      'Any ship up to Gargantuan counts as a starfighter or airspeeder.',
      'A ship in several dogfights rolls against each opponent to break away, and stays tied to those who win.',
      'Unnamed crew may be gunners, so they can fire at the opponent without a check. A named pilot cannot.',
    ],
    where: 'A ship’s panel on the Encounter screen.',
  },
}
