import { type PagesOf } from '../../../core/rulePage'
import { SYMPATHY_FLOOR } from '../../../rules/sympathy'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    bonds: 'C1' | 'C2' | 'C8' | 'C9' | 'C10' | 'C11' | 'C12'
  }
}

const BONDS = 'The Bonds screen.'
const HIT = 'The Hit dialog, and any other source of harm.'

export const rulePages: PagesOf<'bonds'> = {
  C1: {
    title: 'Force Bonds',
    text: 'Two Force-sensitives whose lives are bound up together can share a Bond, be they teacher and pupil, lovers, siblings, old comrades or sworn enemies. Starlane records when it formed, what has happened to it, and whether it is secret. Nobody is limited to one, and a Bond alone passes on no pain.',
    rulings: ['Two whose link has ended can form a new one. The old one stays in their history.'],
    where: BONDS,
  },
  C2: {
    title: 'Forging a Chain',
    text: 'A Bond deepens into a Chain when both partners take the feat at the same time. A partner with no feat to spare gets it on credit, and gives up the next feat that a new level would bring.',
    where: 'The Bonds screen. Owed feats show on the Table.',
  },
  C8: {
    title: 'Perceiving a partner',
    text: 'Each link records whether the partners perceive each other, and how: face to face, by Telepathy or Farseeing, over comms or a monitor, or through phantom pain. One use of a perception power lets each perceive the other.',
    rulings: ['Being in the same encounter or on the same ship is enough, unless the GM rules it out.'],
    where: BONDS,
  },
  C9: {
    title: 'Sympathy with damage',
    text: 'A hit that reaches one partner’s threshold and costs them a step is felt by the other, wherever they are. If that damage would have reached the other’s present threshold too, they also drop a step, though their hit points are untouched.',
    rulings: [
      'The damage that counts is what was left after SR and DR, and for stun the full amount.',
      'A step taken in sympathy goes no further: not back to the victim, and not along a second Chain.',
    ],
    where: HIT,
  },
  C10: {
    title: 'Sympathy with debilitation',
    text: 'When something pushes one partner down the track without damaging them, or a talent adds a step to a hit, its check is also held against the other partner’s defense. If it is high enough, they drop just as many steps. If it falls short, or nothing was rolled, they drop one.',
    where: HIT,
  },
  C11: {
    title: 'Shielding',
    text: 'A partner about to suffer in sympathy can shut the pain out. Doing so calmly costs a Force Point; doing so in anger adds 1 to their Dark Side Score.',
    rulings: [
      'That Force Point does not count as their one for the round.',
      'Someone whose score is at its limit (B7) cannot pay for anger, and shields that way only if you allow it.',
    ],
    where: 'Asked whenever sympathy would strike.',
  },
  C12: {
    title: 'The limits of phantom pain',
    text: `Sympathy stops at step ${SYMPATHY_FLOOR}, and leaves anyone who is already below that where they are. Its steps are never persistent. A partner who lets the pain in perceives the other through it.`,
    rulings: [
      'Where the rules speak of a permanent condition, here and in C13, a persistent one is meant.',
      'That perception lasts to the end of the encounter that either partner is in, or an hour if there is none.',
    ],
    where: HIT,
  },
}
