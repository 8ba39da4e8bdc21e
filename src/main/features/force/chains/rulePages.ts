import { type PagesOf } from '../../../core/rulePage'
import { CHAIN_AID, FREE_AID_PENALTY, NEVER_LEARNED } from '../../../rules/force'
import { AID } from '../../../rules/skills'
import { listOf, signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    chains: 'C3' | 'C4' | 'C5' | 'C6' | 'C7' | 'C13' | 'C14' | 'C15'
  }
}

const BONDS = 'The Bonds screen.'
const ROLLS = 'Offered when a partner rolls, and on the Bonds screen.'

export const rulePages: PagesOf<'chains'> = {
  C3: {
    title: 'Aiding a partner',
    text: `Help from a chained partner is worth ${signed(AID.bonus + CHAIN_AID)} instead of ${signed(AID.bonus)}, and the check is treated as trained if either of them is. They must be as close as aid usually requires, but for Use the Force it is enough to perceive the partner, however far away.`,
    where: ROLLS,
  },
  C4: {
    title: 'Free aid',
    text: `A partner can aid a Use the Force check as a free action. The price is ${signed(FREE_AID_PENALTY)} on their own Use the Force checks until their next turn is over.`,
    rulings: ['The penalties from several free aids add up.'],
    where: ROLLS,
  },
  C5: {
    title: 'Borrowing a power',
    text: 'A character can use any power that their partner knows, even one the partner has spent. They pay with one ready power from their own suite and a Force Point, which does not count as their one for the round. The partner loses nothing.',
    where: BONDS,
  },
  C6: {
    title: 'Sharing a power',
    text: 'Someone who perceives their partner can extend an enhancing power to cover them both, for a Force Point that does not count as their one for the round. If the power lasts only a moment, the partner’s share waits for the beginning of the partner’s next turn.',
    where: BONDS,
  },
  C7: {
    title: 'Learning from a partner',
    text: `For a Destiny Point, a character learns one thing from their partner: a feat or talent, if the GM agrees that its prerequisites other than class are met; a Jedi or Sith class ability, whatever its prerequisites; or powers or maneuvers, up to the learner’s Wisdom modifier in number. ${listOf(NEVER_LEARNED)} cannot be learned this way. The GM says how long the study takes, and the clock finishes it.`,
    rulings: [
      'A learner with a low Wisdom still gets one power or maneuver.',
      'Only a power or a maneuver can be learned a second time, for another use.',
      'A lesson that is cancelled gives the Destiny Point back. So does one whose subject the learner has gained meanwhile.',
    ],
    where: 'The Bonds screen. Pending training shows on the Table.',
  },
  C13: {
    title: 'The death of a partner',
    text: 'If a partner is killed, and no Force Point saves them (B3), the survivor feels no sympathy but a surge of fury. All their steps vanish except persistent ones, their Dark Side Score rises by 1, and they gain a Destiny Point marked with the name of the killer. That point serves for revenge alone, and spending it raises the score again. A higher score may put class abilities at risk.',
    rulings: ['A survivor at 0 hit points stays at step 5.'],
    where:
      'The Hit dialog and the Bonds screen. Vengeance points show on the survivor’s card and sheet, and on the Table.',
  },
  C14: {
    title: 'Lingering spirits',
    text: `After a murder, the dead partner of a Bond or a Chain may stay on as a spirit, and go on teaching (C7). When the GM allows, the spirit aids Use the Force checks, for ${signed(CHAIN_AID)} if they were chained and +0 if only bonded. As long as it stays, the survivor cannot shed the Dark Side point that the death gave them.`,
    rulings: ['A spirit’s aid needs no roll.'],
    where: BONDS,
  },
  C15: {
    title: 'Letting go',
    text: 'Once the survivor releases the link, or the spirit departs, the Chain feat is hollow and does nothing. They can exchange it on gaining a level, or sooner if they take a month off and pay a Force Point.',
    rulings: [
      'If the same two forge a Chain again, it fills the hollow feat.',
      'Cancelling the month leaves the feat hollow, and the Force Point spent.',
    ],
    where: BONDS,
  },
}
