import { forcePointDice, levelForcePoints } from '../../../rules/forcePoints'
import { stepText, TRACK } from '../../../rules/harm'
import { SIZE_NAMES, SIZES, sizeText } from '../../../rules/sizes'
import { AID, CREW, RECOVER_SHIP_DC } from '../../../rules/skills'
import { GUNNERY } from '../../../rules/stations'
import { ROUND } from '../../../rules/time'
import { signed } from '../../../rules/words'
import { type RuleGroup, table } from './page'

const bySize = (heading: string, key: 'threshold' | 'modifier') =>
  table(
    ['Size', heading],
    SIZE_NAMES.filter((size) => SIZES[size][key]).map((size) => [sizeText(size), signed(SIZES[size][key])]),
  )

export const BASE: RuleGroup = {
  name: 'Base rules',
  rules: [
    {
      id: 'B1',
      title: 'The condition track',
      text: 'Each step down the track brings a worse penalty, which weighs on attacks, checks, all three defenses and the damage threshold. Anyone aboard a ship suffers the ship’s penalty on top of their own.',
      where: 'The condition panel of a character’s or a ship’s sheet, and the party’s cards on the Table.',
      tables: () => [
        table(
          ['Step', 'Creature', 'Droid or vehicle'],
          TRACK.map((_, step) => [step, stepText(step, false), stepText(step, true)]),
        ),
      ],
    },
    {
      id: 'B2',
      title: 'Damage and the threshold',
      text: 'Take the shield rating (SR) off a hit first and damage reduction (DR) second. What gets through costs hit points, and also a step on the track if it is at least the target’s present threshold. A hit bigger than the SR wears the shields down by 5. The threshold is Fortitude Defense plus a bonus for size, unless a stat block prints one.',
      rulings: [`A corvette’s size adds ${SIZES.Corvette.threshold} to its threshold.`],
      where: 'The Hit dialog, which previews the result.',
      tables: () => [bySize('Threshold', 'threshold')],
    },
    {
      id: 'B3',
      title: 'Dropping to 0 hit points',
      text: 'With no hit points left, a target falls to the bottom of the track. If the same blow reached its threshold, it is killed or destroyed. A character can pay a Force Point to be knocked out instead, even having spent one this round. Any healing brings them round, one step higher.',
      where: 'The Hit dialog asks about the rescue.',
    },
    {
      id: 'B4',
      title: 'Stun and ion damage',
      text: 'Stun is for the living, and ion for droids and vehicles. Only half of either comes off hit points, but the whole amount is held against the threshold, and reaching it costs two steps.',
      rulings: [
        'Neither stun nor ion damage ever kills.',
        'Stun does nothing to a droid or a vehicle.',
        'Ion damage moves only droids and vehicles down the track.',
      ],
      where: 'The damage type in the Hit dialog.',
    },
    {
      id: 'B5',
      title: 'Recovery, rest and second wind',
      text: `Spending three swift actions wins back a step; for a ship it also takes a DC ${RECOVER_SHIP_DC} Mechanics check. Once a day, eight hours of rest wipes the track clean and returns a hit point for each level. Neither works under a persistent condition, which remembers its cause and its steps until that cause is dealt with. A character down to half their hit points can catch a second wind once a day, healing their Constitution score or a quarter of their maximum, whichever is more.`,
      rulings: [
        'In a fight, recovering takes a whole turn’s actions; overrule that to spread them over two. A ship’s engineer makes its check.',
      ],
      where: 'The condition panel of a sheet. The clock in the top bar offers rest when nights pass.',
    },
    {
      id: 'B6',
      title: 'Checks, attacks and the round',
      text: `A skill adds up half the level, the ability modifier, 5 for training, 5 for Skill Focus and anything else that applies. A helper who makes DC ${AID.dc} lends ${signed(AID.bonus)}. A tie in initiative or an opposed check goes to the better modifier, and failing that is rerolled. Matching a defense is a hit; a natural 20 always hits and doubles the damage, and a natural 1 never does. A round lasts ${ROUND} seconds, enough for a standard, a move and a swift action (each can be swapped for a lesser one) or for a single full-round action. Matching a DC passes it, fractions are dropped only from the final result, and only the best insight bonus counts.`,
      rulings: [
        'Pathfinder’s terms are read as Saga Edition’s: Reflex Defense for AC and CMD, Fortitude and Will for saves, a standard action for an attack action, Use Computer for Computer, and Use the Force for Force Use.',
        'A character without an Astrogation skill plots with Use Computer.',
        'Someone who leaves a ship during a fight rolls Initiative and takes a turn of their own.',
      ],
      where: 'The skills panel of a sheet, and attacks on the Encounter screen.',
    },
    {
      id: 'B7',
      title: 'Force Points, Destiny Points and the dark side',
      text: 'Once a round, a Force Point buys a d6 on top of a roll; higher levels roll several and keep the best. Without daily points (F1), the pool is set afresh at each level. Each level also brings a Destiny Point. Every use of a dark side power raises the Dark Side Score by 1, up to the character’s Wisdom score, and a Force Point atones for 1.',
      rulings: ['Only characters marked as heroic have Force Points of their own.'],
      where: 'The points panel of a character’s sheet, and any roll that is asked for.',
      tables: () => [
        table(
          ['Level', 'A point adds', 'Pool without F1'],
          [1, 4, 8, 12, 15, 20].map((level) => [
            level,
            forcePointDice(level).replace(/(.*)k1/, 'best of $1'),
            levelForcePoints(level),
          ]),
        ),
      ],
    },
    {
      id: 'B8',
      title: 'Suites of powers and maneuvers',
      text: 'Using a power spends it, whether or not it works. The whole suite comes back after a minute of rest or on a natural 20, and a Force Point brings back a single power. Starship maneuvers work alike, in a suite of their own that uses Pilot.',
      rulings: [
        'Outside a fight, a minute passing on the clock restores a suite by itself.',
        'A power or maneuver costs a standard action, a brief one a swift action, and a reaction none.',
      ],
      where: 'The Force panels of a character’s sheet.',
    },
    {
      id: 'B9',
      title: 'Block, Deflect and Vehicular Combat',
      text: 'As a reaction, Block or Deflect cancels an attack if the defender’s Use the Force check is at least the attack roll. Vehicular Combat does the same for a ship with a Pilot check, once in a round.',
      where: 'The Force panels of a character’s sheet, and attacks on the Encounter screen.',
    },
    {
      id: 'B10',
      title: 'Ships, gunners and crews',
      text: `A ship’s size counts against its Reflex Defense and its Pilot and Initiative checks. A gunner attacks with their base attack bonus and the ship’s Intelligence modifier, and a trained pilot firing their own guns gets ${signed(GUNNERY.pilotsOwnGuns)}. The damage dice are multiplied by the weapon’s multiplier. Capital guns, unlike point-defense, are at ${signed(GUNNERY.capitalAgainstSmall)} to hit anything smaller than Colossal. In a battery each helper gives ${signed(GUNNERY.perHelper)}, and every ${GUNNERY.overPerDie} points by which the attack beats Reflex are worth another die. A nameless crew uses the bonuses of its quality, and a printed bonus is taken as complete. Instead of attacking for a round, a capital ship can lay down tactical fire, whose effect on nearby friends or foes the GM types.`,
      rulings: [
        'A battery adds at most one die for each helper.',
        'The ship’s size also counts against Vehicular Combat and maneuvers.',
      ],
      where: 'A ship’s sheet, and attacks on the Encounter screen.',
      tables: () => [
        bySize('Modifier', 'modifier'),
        table(
          ['Crew', 'Attack', 'Check'],
          Object.entries(CREW).map(([quality, { attack, check }]) => [quality, signed(attack), signed(check)]),
        ),
      ],
    },
  ],
}
