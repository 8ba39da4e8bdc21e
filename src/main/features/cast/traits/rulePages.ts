import type { PagesOf, RulePage } from '../../../core/rulePage'
import { HELPLESSNESS } from '../../../rules/harm'
import { signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    traits: `N${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15}`
  }
}

const condition = (title: string, text: string, ...rulings: string[]): RulePage => ({
  title,
  text,
  rulings: rulings.length ? rulings : undefined,
  where: 'Conditions, on a sheet and on the Encounter screen; or an order such as “prone vex”.',
})

export const rulePages: PagesOf<'traits'> = {
  N1: condition(
    'Prone',
    'Someone lying down fights badly hand to hand, and is easy to strike but hard to shoot. Dropping prone is a swift action, and standing up a move action.',
  ),
  N2: condition(
    'Denied Dexterity, and flat-footed',
    'Someone denied Dexterity loses their Dexterity and dodge bonuses to Reflex Defense, which leaves the printed flat-footed value. The flat-footed suffer that, and cannot Block or Deflect. After a surprise round, those who were unaware are flat-footed until their first regular turn. With no surprise round, nobody is.',
    'Where a sheet prints no flat-footed value, Reflex loses the sheet’s Dexterity bonus.',
  ),
  N3: condition(
    'Helpless',
    `Someone bound, asleep or at the bottom of the condition track cannot dodge. Their Reflex Defense loses its Dexterity and dodge bonuses, and takes ${signed(HELPLESSNESS.dexterity)} as for a Dexterity of 0. Melee attacks on them get ${signed(HELPLESSNESS.meleeBonus)}. A coup de grace is a full-round action against an adjacent creature: a critical hit with no roll, which kills if it leaves them at 0 hit points, or if they were unconscious or disabled.`,
    'The last step has no penalty of its own, so the −10 of the step before it ends. That goes for a disabled ship and those aboard it too.',
    'The melee bonus is not added to the one against the prone.',
  ),
  N4: condition(
    'Unconscious',
    'The unconscious are prone and helpless, take no actions, and die of any damage that meets their threshold. After 10 rounds, and then each hour, they make a DC 10 Constitution check. Success wakes them, one step up the track and with their level in hit points. Failure makes the condition persistent. Failure by 5, or a natural 1, kills.',
    'The checks are for the living at 0 hit points, and stop when they are healed.',
    'The GM is asked before each check, and may leave someone lying stable.',
  ),
  N5: condition(
    'Grabbed',
    'Someone grabbed cannot move, and attacks at a penalty with all but light and natural weapons. A standard action sheds one grabber for each of their levels.',
  ),
  N6: condition(
    'Grappled',
    'Someone grappled is grabbed. The grappler may also Pin them, Trip them (which leaves them prone and free), or deal a light weapon’s damage with no further roll.',
    'That it counts as being grabbed has not been checked against the book.',
  ),
  N7: condition('Pinned', 'Someone pinned takes no actions and is denied Dexterity, until the grappler’s next turn.'),
  N8: condition(
    'Blinded',
    'The blinded are denied Dexterity, move at half speed, and are the worse at Reflex Defense and Perception. Everyone has total concealment from them.',
  ),
  N9: condition(
    'Immobilized',
    'Someone immobilized cannot leave their space. They still act, and others can move them.',
  ),
  N10: condition(
    'On fire',
    'As each of their turns starts, fire attacks the Fortitude Defense of whoever it has caught, at +5. It deals 1d6 damage, or half on a miss. Putting it out is a full-round action.',
    'It burns only on the turns of a fight.',
  ),
  N11: condition(
    'Cover',
    'Cover adds to Reflex Defense, and improved cover adds more. Only the best counts. Nobody can target someone in total cover, or make an attack of opportunity against someone in any.',
    'Total cover has not been checked against the book.',
  ),
  N12: condition(
    'Concealment',
    'Attacks on someone concealed take a penalty, and a greater one if the concealment is total. Only the worst counts.',
  ),
  N13: condition(
    'Flanked',
    'Enemies on opposite sides of someone get a bonus to melee attacks. Whoever is flanked keeps their Dexterity.',
    'This has not been checked against the book.',
  ),
  N14: condition(
    'Fighting defensively',
    'As a standard action, someone takes a penalty to attacks for a dodge bonus, until their next turn. The bonus is greater if they are trained in Acrobatics.',
    'The action may include an attack.',
  ),
  N15: condition(
    'Total defense',
    'Someone who fights defensively and makes no attack at all has a greater dodge bonus.',
  ),
}
