import { CHAIN_AID, FREE_AID_PENALTY, NEVER_LEARNED } from '../../../rules/force'
import { AID } from '../../../rules/skills'
import { SYMPATHY_FLOOR } from '../../../rules/sympathy'
import { listOf, signed } from '../../../rules/words'
import { type RuleGroup, switchedBy } from './page'

const BONDS = 'The Bonds screen.'
const HIT = 'The Hit dialog, and any other source of harm.'
const ROLLS = 'Offered when a partner rolls, and on the Bonds screen.'

export const CHAINS: RuleGroup = {
  name: 'Bonds and Chains',
  rules: [
    {
      id: 'C1',
      title: 'Force Bonds',
      text: 'Two Force-sensitives whose lives are bound up together can share a Bond, be they teacher and pupil, lovers, siblings, old comrades or sworn enemies. Starlane records when it formed, what has happened to it, and whether it is secret. Nobody is limited to one, and a Bond alone passes on no pain.',
      where: BONDS,
    },
    ...switchedBy('chains', [
      {
        id: 'C2',
        title: 'Forging a Chain',
        text: 'A Bond deepens into a Chain when both partners take the feat at the same time. A partner with no feat to spare gets it on credit, and gives up the next feat that a new level would bring.',
        where: 'The Bonds screen. Owed feats show on the Table.',
      },
      {
        id: 'C3',
        title: 'Aiding a partner',
        text: `Help from a chained partner is worth ${signed(AID.bonus + CHAIN_AID)} instead of ${signed(AID.bonus)}, and the check is treated as trained if either of them is. They must be as close as aid usually requires, but for Use the Force it is enough to perceive the partner, however far away.`,
        where: ROLLS,
      },
      {
        id: 'C4',
        title: 'Free aid',
        text: `A partner can aid a Use the Force check as a free action. The price is ${signed(FREE_AID_PENALTY)} on their own Use the Force checks until their next turn is over.`,
        rulings: ['The penalties from several free aids add up.'],
        where: ROLLS,
      },
      {
        id: 'C5',
        title: 'Borrowing a power',
        text: 'A character can use any power that their partner knows, even one the partner has spent. They pay with one ready power from their own suite and a Force Point, which does not count as their one for the round. The partner loses nothing.',
        where: BONDS,
      },
      {
        id: 'C6',
        title: 'Sharing a power',
        text: 'Someone who perceives their partner can extend an enhancing power to cover them both, for a Force Point that does not count as their one for the round. If the power lasts only a moment, the partner’s share waits for the beginning of the partner’s next turn.',
        where: BONDS,
      },
      {
        id: 'C7',
        title: 'Learning from a partner',
        text: `For a Destiny Point, a character learns one thing from their partner: a feat or talent, if the GM agrees that its prerequisites other than class are met; a Jedi or Sith class ability, whatever its prerequisites; or powers or maneuvers, up to the learner’s Wisdom modifier in number. ${listOf(NEVER_LEARNED)} cannot be learned this way. The GM says how long the study takes, and the clock finishes it.`,
        rulings: ['A learner with a low Wisdom still gets one power or maneuver.'],
        where: 'The Bonds screen. Pending training shows on the Table.',
      },
      {
        id: 'C8',
        title: 'Perceiving a partner',
        text: 'Each link records whether the partners perceive each other, and how: face to face, by Telepathy or Farseeing, over comms or a monitor, or through phantom pain. One use of a perception power lets each perceive the other.',
        rulings: ['Being in the same encounter or on the same ship is enough, unless the GM rules it out.'],
        where: BONDS,
      },
      {
        id: 'C9',
        title: 'Sympathy with damage',
        text: 'A hit that reaches one partner’s threshold and costs them a step is felt by the other, wherever they are. If that damage would have reached the other’s present threshold too, they also drop a step, though their hit points are untouched.',
        rulings: [
          'The damage that counts is what was left after SR and DR, and for stun the full amount.',
          'A step taken in sympathy goes no further: not back to the victim, and not along a second Chain.',
        ],
        settings: ['strictSympathy'],
        where: HIT,
      },
      {
        id: 'C10',
        title: 'Sympathy with debilitation',
        text: 'When something pushes one partner down the track without damaging them, its check is also held against the other partner’s defense. If it is high enough, they drop just as many steps. If it falls short, or nothing was rolled, they drop one.',
        where: HIT,
      },
      {
        id: 'C11',
        title: 'Shielding',
        text: 'A partner about to suffer in sympathy can shut the pain out. Doing so calmly costs a Force Point; doing so in anger adds 1 to their Dark Side Score.',
        rulings: ['That Force Point does not count as their one for the round.'],
        where: 'Asked whenever sympathy would strike.',
      },
      {
        id: 'C12',
        title: 'The limits of phantom pain',
        text: `Sympathy stops at step ${SYMPATHY_FLOOR}, and leaves anyone who is already below that where they are. Its steps are never persistent. A partner who lets the pain in perceives the other through it.`,
        rulings: [
          'Where the rules speak of a permanent condition, here and in C13, a persistent one is meant.',
          'That perception lasts to the end of the encounter, or an hour if there is none.',
        ],
        where: HIT,
      },
      {
        id: 'C13',
        title: 'The death of a partner',
        text: 'If a partner is killed, and no Force Point saves them (B3), the survivor feels no sympathy but a surge of fury. All their steps vanish except persistent ones, their Dark Side Score rises by 1, and they gain a Destiny Point marked with the name of the killer. That point serves for revenge alone, and spending it raises the score again. A higher score may put class abilities at risk.',
        rulings: ['A survivor at 0 hit points stays at step 5.'],
        where: 'The Hit dialog and the Bonds screen. Vengeance points show on the Table.',
      },
      {
        id: 'C14',
        title: 'Lingering spirits',
        text: `After a murder, the dead partner of a Bond or a Chain may stay on as a spirit, and go on teaching (C7). When the GM allows, the spirit aids Use the Force checks, for ${signed(CHAIN_AID)} if they were chained and +0 if only bonded. As long as it stays, the survivor cannot shed the Dark Side point that the death gave them.`,
        rulings: ['A spirit’s aid needs no roll.'],
        where: BONDS,
      },
      {
        id: 'C15',
        title: 'Letting go',
        text: 'Once the survivor releases the link, or the spirit departs, the Chain feat is hollow and does nothing. They can exchange it on gaining a level, or sooner if they take a month off and pay a Force Point.',
        where: BONDS,
      },
    ]),
  ],
}
