import { mapValues } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { type PagesOf, type RulePage, type RuleTable, table } from '../../../core/rulePage'
import { HELPLESSNESS } from '../../../rules/harm'
import { signed } from '../../../rules/words'
import { modifierText } from '../modifiers'
import { allTraits } from './book'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    traits:
      | `N${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15}`
      | `G${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20}`
      | `O${4 | 5 | 6 | 7 | 10}`
  }
}

const pageAt =
  (where: string) =>
  (title: string, text: string, ...rulings: string[]): RulePage => ({
    title,
    text,
    where,
    rulings: rulings.length ? rulings : undefined,
  })

const condition = pageAt('The Condition button of the Encounter screen, or an order such as “prone vex”.')

const option = pageAt('A toggle in the attack dialog, for an attacker who can use it.')

const feat = pageAt('The attack dialog, where it applies by itself to whoever has it on their sheet.')

const offer = pageAt('Starlane asks, during an attack in which it applies.')

/** The numbers are not in the prose, since the GM can change them. */
function numbersOf(ctx: ReadCtx, id: string): RuleTable[] {
  const rows = allTraits(ctx)
    .filter(({ rule, modifiers }) => rule === id && modifiers.length)
    .map(({ name, modifiers }) => [name, modifiers.map(modifierText).join('; ')])
  return rows.length ? [table(['In this campaign', 'Modifiers'], rows)] : []
}

const pages: PagesOf<'traits'> = {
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
    'One of the party, or a bonded partner of theirs, dies of it only if you say so, and otherwise lies stable. For any other NPC outside a fight it is rolled unasked, and only you see the result.',
    'The next check shows on their card. Ending it there leaves them lying stable.',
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
  O4: option('Firing into melee', 'A shot at someone who is next to an ally of the attacker takes a penalty.'),
  O5: option(
    'Charge',
    'As a standard action that ends their turn, someone runs straight at their target, from 2 squares up to their speed, and strikes. The blow is surer, and their Reflex Defense is worse until their next turn.',
  ),
  O6: option(
    'Aim',
    'Two swift actions in a row take aim. If the next action is a ranged attack with no area, it ignores the target’s cover bonus.',
  ),
  O7: option(
    'Full attack',
    'A full attack is a full-round action. Two weapons (or a double weapon), Double Attack and Triple Attack each add one attack. Their penalties add up, and apply to every attack until the attacker’s next turn.',
    'The first attack pays for them all. The rest are made one by one in that turn, with any weapon and at any target, and cost nothing more.',
  ),
  O10: option(
    'Autofire',
    'Autofire spends ten shots on an area 2 squares by 2, at a penalty. Two swift actions brace a rifle or heavy weapon that has only autofire, which lessens that penalty, and Burst Fire’s too.',
  ),
  G1: pageAt('A weapon on a sheet, which lists what its line holds.')(
    'What a printed number holds',
    'A printed attack, damage, defense or threshold already holds Weapon Focus, Weapon Specialization, Melee Smash, Martial Arts I and Improved Damage Threshold, so Starlane never adds them. It holds no other feat or option, unless the attack line is labelled with it; then that is not added again. Extra dice come before a multiplier.',
    'This was checked against stat blocks for Weapon Focus, Weapon Specialization, Point-Blank Shot, Rapid Strike, Double Attack and autofire, and is otherwise unchecked.',
  ),
  G2: feat(
    'Point-Blank Shot',
    'A ranged attack at point-blank range gains a bonus to attack and damage.',
    'On the command line it applies only where the range is given, or the fight keeps a distance.',
  ),
  G3: feat(
    'Precise Shot, Far Shot and Sniper',
    'Precise Shot cancels the penalty for firing into melee or into a dogfight. Far Shot makes each range band cost what the one before it would. Sniper ignores soft cover, which is that given by creatures.',
  ),
  G4: feat(
    'Careful Shot and Deadeye',
    'After aiming, Careful Shot adds to the attack, and Deadeye to the damage dice.',
  ),
  G5: option(
    'Rapid Shot and Burst Fire',
    'Each takes a penalty for more damage dice. Burst Fire needs a weapon with autofire, spends five shots and covers no area. The penalty is worse under Strength 13, except with a vehicle’s weapons. The dice of these and of Deadeye never stack.',
  ),
  G6: option(
    'Rapid Strike and Mighty Swing',
    'Each adds a die to melee damage, and the two do not stack. Rapid Strike takes a penalty, which is worse under Dexterity 13 unless the weapon is light. Mighty Swing takes two swift actions.',
  ),
  G7: option(
    'Power Attack',
    'Until their next turn, someone trades points of melee attack, up to their base attack bonus, for as many of damage, or twice as many with a two-handed weapon. The damage is not gained against objects or vehicles.',
  ),
  G8: feat(
    'Cleave',
    'Once a round, someone who brings an enemy to 0 hit points in melee may make a melee attack on another.',
    'Their next attack in that turn costs no action.',
  ),
  G9: option(
    'Dodge, Mobility and Melee Defense',
    'Dodge helps against one chosen enemy, and Mobility against attacks of opportunity for moving. Melee Defense trades points of a standard melee attack for Reflex Defense until the next turn. These are dodge bonuses, which stack.',
    'The enemy chosen for Dodge stays so until another is chosen, or the encounter ends.',
    'An attack made as an attack of opportunity is taken to be for moving, and one that a shot provokes is not.',
  ),
  G10: feat(
    'Coordinated Attack',
    'Aiding an attack is an attack roll against 10, which gives an ally +2 on their next attack on that target. With this feat it needs no roll, if the helper is adjacent to the target or at point-blank range.',
  ),
  G11: feat(
    'Evasion',
    'An area attack does half damage on a hit, and none on a miss. A pilot’s Evasion covers their vehicle.',
  ),
  G12: feat(
    'Sneak Attack',
    'Each time that it is taken, up to ten, it adds damage against a target who is denied Dexterity. A ranged attack must come from within 6 squares.',
    'Where the fight keeps no distance, point-blank range counts as within 6 squares.',
  ),
  G13: feat(
    'Devastating Attack and Penetrating Attack',
    'With the weapons chosen for it, one lowers the target’s damage threshold, and the other its damage reduction.',
    'The weapons are those in brackets on the sheet, as in “Devastating Attack (rifles)”. With none given, any weapon serves.',
  ),
  G14: feat(
    'Debilitating talents',
    'Each moves its target one further step down the track. Dastardly Strike needs a hit on someone denied Dexterity. Hunter’s Mark and Debilitating Shot need an aimed shot that does damage. None of those affects a vehicle. Stunning Strike needs melee damage that meets the threshold.',
    'A Chain partner feels the further step by C10, with no check. A step for meeting the threshold comes first, and is felt separately by C9.',
    'A power that does no damage is felt by C10, with its check. A damaging power’s own step is not, unless the setting says so.',
  ),
  G15: pageAt('Second wind, Recover and Equilibrium, in a combatant’s menu.')(
    'Extra Second Wind, Shake It Off and Equilibrium',
    'Extra Second Wind gives one more second wind each day, though still only one in an encounter. With Shake It Off, recovering takes two swift actions. With Equilibrium, a swift action and a Force Point clear the condition track.',
  ),
  G16: pageAt('Any roll on which a Force Point is spent.')(
    'Strong in the Force',
    'The dice that a Force Point adds to a roll are d8s.',
  ),
  G17: offer(
    'Djem So and Riposte',
    'With Djem So, once a round, someone hit in melee may spend a Force Point to strike back. With Riposte, once an encounter, they may strike back after Blocking an attack that has no area.',
    'A counterattack draws no counterattack.',
  ),
  G18: offer(
    'Soresu and Redirect Shot',
    'Soresu rerolls a failed Block or Deflect. With Redirect Shot, once a round, a single blaster bolt that is Deflected becomes a ranged attack of one’s own.',
    'The bolt goes back at whoever fired it, with the weapon’s own damage.',
  ),
  G19: feat(
    'Uncanny Dodge',
    'With Uncanny Dodge I, someone keeps their Dexterity when flat-footed or attacked from hiding, unless they cannot move. With II, they cannot be flanked.',
  ),
  G20: offer(
    'Severing Strike',
    'A lightsaber hit that would kill may instead do half damage, move its target one step down the track and take a limb, which is a persistent condition. A Chain partner feels that step as for G14.',
    'The halved blow never kills.',
  ),
}

export const rulePages: PagesOf<'traits'> = mapValues(pages, (page, id) => ({
  ...page,
  tables: (ctx: ReadCtx) => numbersOf(ctx, id),
}))
