import { type PagesOf, table } from '../../../core/rulePage'
import { LEAST_AREA_ROLL, MANEUVER_NUMBERS } from '../../../rules/attackRolls'
import { BANDS, type RangeClass, RANGES, type Scale } from '../../../rules/ranges'
import { SPARING_THE_HULL, systemDefenseLines } from '../../../rules/capitalShips'
import { SIZE_NAMES, SIZES, sizeText } from '../../../rules/sizes'
import { CREW } from '../../../rules/skills'
import { GUNNERY } from '../../../rules/stations'
import { signed } from '../../../rules/words'
import { work } from '../../../rules/working'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    attacks: 'B10' | 'F6' | 'O1' | 'O2' | 'O8' | 'O9' | 'O11' | 'O12' | 'U4'
  }
}

const bySize = (heading: string, key: 'threshold' | 'modifier') =>
  table(
    ['Size', heading],
    SIZE_NAMES.filter((size) => SIZES[size][key]).map((size) => [sizeText(size), signed(SIZES[size][key])]),
  )

const SHIP_GUNS = ['blasterCannon', 'laser', 'ion', 'missile', 'turbolaser'] as const

const rangeTable = (classes: readonly RangeClass[], scale: Scale, heading: string) =>
  table(
    [heading, ...Object.values(BANDS).map(({ name, penalty }) => (penalty ? `${name} (${signed(penalty)})` : name))],
    classes.map((each) => [RANGES[each].name, ...RANGES[each][scale]]),
  )

export const rulePages: PagesOf<'attacks'> = {
  B10: {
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
  F6: {
    title: 'Last-Moment Shot',
    text: 'This feat needs Point Blank Shot and Dexterity 14. When the character’s ranged attack provokes attacks of opportunity, those are declared, but the shot goes first. An enemy whom it damages, moves down the track or makes use a reactive power loses that attack of opportunity for the round. With the feat, a two-handed ranged weapon can make attacks of opportunity too.',
    rulings: ['Everyone has one attack of opportunity a round, unless the GM overrules it.'],
    where: 'Attacks on the Encounter screen.',
  },
  O1: {
    title: 'Range',
    text: 'A ranged attack takes a penalty for each band beyond point-blank, and cannot reach past long range. The table gives the last square of each band.',
    rulings: ['With several targets, the range is that of the first.'],
    where: 'The attack dialog, which takes the band from the fight’s distance if it keeps one.',
    tables: () => [rangeTable(['thrown', 'pistol', 'rifle', 'heavy'], 'character', 'Weapon')],
  },
  O2: {
    title: 'The range of a vehicle’s weapons',
    text: 'A vehicle’s weapons have the same four bands, and reach a different number of squares at each scale.',
    rulings: ['The ion cannon’s ranges have not been checked against the book.'],
    where: 'The attack dialog.',
    tables: () => [
      rangeTable(SHIP_GUNS, 'starship', 'Starship scale'),
      rangeTable(SHIP_GUNS, 'character', 'Character scale'),
    ],
  },
  O8: {
    title: 'Area attacks',
    text: `One roll is set against each target’s Reflex Defense. A hit does full damage, and a miss half. A natural 20 hits everyone, and is not doubled. A total under ${LEAST_AREA_ROLL} does nothing. Any cover from the center of the blast, or from whoever uses autofire, makes a miss harmless.`,
    rulings: ['There is no grid: the GM says who is in the area, and who has cover.'],
    where: 'The attack dialog, with a grenade, autofire or any weapon that has an area.',
  },
  O9: {
    title: 'Burst and splash',
    text: 'A burst covers a radius from the corner of a square. A splash treats its target as any area attack does. Their neighbors take half damage on a hit, and none on a miss.',
    rulings: ['The first target chosen is the one that a splash is aimed at.', 'A tie hits, as for any attack.'],
    where: 'The attack dialog.',
  },
  O11: {
    title: 'Grab, grapple and disarm',
    text: `Each is a standard action. A grab is an unarmed attack at ${signed(MANEUVER_NUMBERS.grab)} that does no damage. A grapple needs the Pin or the Trip feat: after an unarmed hit, the two roll Grapple, and the attacker wins a tie. Neither works on someone more than one size larger. A disarm is a melee attack against Reflex Defense ${signed(MANEUVER_NUMBERS.disarm)}, at ${signed(MANEUVER_NUMBERS.disarmTwoHanded)} if the weapon is held in two hands. If it fails, the target may strike back for free.`,
    rulings: [
      'The weapon that a target holds is the first on their sheet that they have not dropped.',
      'A dropped weapon shows on their card until the fight ends. To attack with it, they first pick it up, as a move action. With no melee weapon left in hand, they cannot Block or Deflect.',
    ],
    where: 'The attack dialog, under “To”.',
  },
  O12: {
    title: 'Lightsabers and stun settings',
    text: `A lightsaber cuts through damage reduction, though shields stop it as they stop anything else. Switching a weapon to stun or back is a swift action, and a blaster on stun reaches ${MANEUVER_NUMBERS.closeSquares} squares. Someone brought to 0 hit points by stun damage is only knocked out, and their Constitution checks cannot kill them. Droids and vehicles are immune to stun, and also to mind-affecting effects, poison, disease, radiation and vacuum.`,
    rulings: [
      'A weapon’s sheet says whether it is a lightsaber. Until it does, a melee weapon named as one (or as a lightfoil or lightwhip) is taken for one. One that only resists lightsabers meets DR as usual.',
    ],
    where: 'The attack dialog. The Hit dialog can ignore DR for damage rolled at the table.',
  },
  U4: {
    title: 'Attacking a system',
    where: 'The attack dialog aims at a system, and the target’s Systems panel shows the result.',
    text: `An attacker who is past the shields can aim at any system that the GM says is within reach. Smaller systems are harder to hit. The system suffers the full damage, and the hull half of it. Aiming so as to leave the hull whole makes the defense ${SPARING_THE_HULL} higher.`,
    rulings: [
      'The ship’s DR comes off once, before the damage is shared between the system and the hull.',
      'Ion and stun damage treat a system as they treat a hull (B4).',
    ],
    tables: () => [
      table(
        ['System’s size', 'Defense'],
        (['Colossal', 'Gargantuan', 'Huge', 'Large', 'Medium'] as const).map((size) => [
          size,
          `${work(systemDefenseLines(0, size, false)).total} + armor`,
        ]),
      ),
    ],
  },
}
