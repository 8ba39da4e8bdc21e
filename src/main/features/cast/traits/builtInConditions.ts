// N1 to N15, as they stand until the GM rewrites them.
import { HELPLESSNESS } from '../../../rules/harm'
import type { Modifier } from '../modifiers'
import type { TraitDraft } from './trait'

const attackers = (value: number, more?: Partial<Modifier>): Modifier => ({
  to: 'attack',
  value,
  forAttackers: true,
  ...more,
})

const melee = { melee: true }

/** N3: the bonus against the helpless is not added to that against the prone, so the two share a type. */
const lyingThere = (value: number) => attackers(value, { when: melee, type: 'position' })

const dodge = (value: number, whenTrained: number): Modifier[] => [
  { to: 'reflex', value, type: 'dodge' },
  { to: 'reflex', value: whenTrained - value, type: 'dodge', when: { acrobat: true } },
]

export const CONDITIONS = {
  prone: {
    name: 'Prone',
    rule: 'N1',
    text: 'Lying down: easy to strike and hard to shoot. Dropping is a swift action, and standing up a move action.',
    modifiers: [{ to: 'attack', value: -5, when: melee }, lyingThere(5), attackers(-5, { when: { melee: false } })],
  },
  deniedDex: {
    name: 'Denied Dexterity',
    rule: 'N2',
    text: 'Reflex Defense loses its Dexterity and dodge bonuses, which leaves the printed flat-footed value.',
    marks: ['deniedDex'],
  },
  flatFooted: {
    name: 'Flat-footed',
    rule: 'N2',
    text: 'Caught unaware: denied Dexterity, and unable to Block or Deflect, until their turn comes.',
    marks: ['offGuard', 'noReactions'],
    lasts: 'next turn',
  },
  unaware: {
    name: 'Unaware',
    rule: 'N2',
    text: 'Attacked from hiding.',
    marks: ['offGuard', 'noReactions'],
  },
  helpless: {
    name: 'Helpless',
    rule: 'N3',
    text: 'Bound, asleep or at the bottom of the condition track. Dexterity counts as 0, and a coup de grace is possible.',
    marks: ['deniedDex', 'helpless', 'noReactions'],
    modifiers: [lyingThere(HELPLESSNESS.meleeBonus)],
  },
  unconscious: {
    name: 'Unconscious',
    rule: 'N4',
    text: 'Prone, helpless and unable to act. Damage that meets their threshold kills them.',
    marks: ['noActions'],
    includes: ['helpless', 'prone'],
  },
  grabbed: {
    name: 'Grabbed',
    rule: 'N5',
    text: 'Held in place, and hampered with all but light and natural weapons. A standard action sheds one grabber for each level.',
    marks: ['noMovement'],
    modifiers: [{ to: 'attack', value: -2, when: { light: false } }],
  },
  grappled: {
    name: 'Grappled',
    rule: 'N6',
    text: 'Grabbed, and open to the grappler’s Pin, Trip or light weapon.',
    includes: ['grabbed'],
  },
  pinned: {
    name: 'Pinned',
    rule: 'N7',
    text: 'Unable to act and denied Dexterity, until the grappler’s next turn.',
    marks: ['noActions', 'deniedDex'],
    lasts: '1 round',
  },
  blinded: {
    name: 'Blinded',
    rule: 'N8',
    text: 'Denied Dexterity and at half speed. Everyone has total concealment from them.',
    marks: ['deniedDex', 'halfSpeed'],
    modifiers: [
      { to: 'reflex', value: -2 },
      { to: 'checks', value: -5, when: { skill: 'Perception' } },
      { to: 'attack', value: -5, type: 'concealment' },
    ],
  },
  immobilized: {
    name: 'Immobilized',
    rule: 'N9',
    text: 'Unable to leave their space. They still act, and others can move them.',
    marks: ['noMovement'],
  },
  onFire: {
    name: 'On fire',
    rule: 'N10',
    text: 'As each of their turns starts, the fire attacks Fortitude at +5 for 1d6, or half on a miss. Putting it out is a full-round action.',
  },
  cover: {
    name: 'Cover',
    rule: 'N11',
    text: 'Partly behind something solid. An area attack that misses does them no harm, and they draw no attacks of opportunity.',
    modifiers: [{ to: 'reflex', value: 5, type: 'cover' }],
  },
  softCover: {
    name: 'Soft cover',
    rule: 'N11',
    text: 'Behind another creature.',
    modifiers: [{ to: 'reflex', value: 5, type: 'cover' }],
  },
  improvedCover: {
    name: 'Improved cover',
    rule: 'N11',
    text: 'Almost wholly behind something solid, as at a firing slit.',
    modifiers: [{ to: 'reflex', value: 10, type: 'cover' }],
  },
  totalCover: {
    name: 'Total cover',
    rule: 'N11',
    text: 'Wholly behind something solid, where no attack can reach.',
    marks: ['untargetable'],
  },
  concealment: {
    name: 'Concealment',
    rule: 'N12',
    text: 'Hard to make out, as in smoke or poor light.',
    modifiers: [attackers(-2, { type: 'concealment' })],
  },
  totalConcealment: {
    name: 'Total concealment',
    rule: 'N12',
    text: 'Not to be seen at all.',
    modifiers: [attackers(-5, { type: 'concealment' })],
  },
  flanked: {
    name: 'Flanked',
    rule: 'N13',
    text: 'Between enemies on opposite sides. They keep their Dexterity.',
    modifiers: [attackers(2, { when: melee, type: 'flanking' })],
  },
  fightingDefensively: {
    name: 'Fighting defensively',
    rule: 'N14',
    text: 'A standard action that gives up aim for safety until their next turn. It may include an attack.',
    modifiers: [{ to: 'attack', value: -5 }, ...dodge(2, 5)],
    lasts: 'next turn',
  },
  totalDefense: {
    name: 'Total defense',
    rule: 'N15',
    text: 'A standard action spent wholly on not being hit, with no attacks until their next turn.',
    marks: ['noAttacks'],
    modifiers: dodge(5, 10),
    lasts: 'next turn',
  },
} satisfies Record<string, TraitDraft>
