import { type PagesOf, table } from '../../../core/rulePage'
import { SPARING_THE_HULL, systemDefenseLines } from '../../../rules/capitalShips'
import { SIZE_NAMES, SIZES, sizeText } from '../../../rules/sizes'
import { CREW } from '../../../rules/skills'
import { GUNNERY } from '../../../rules/stations'
import { signed } from '../../../rules/words'
import { work } from '../../../rules/working'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    attacks: 'B10' | 'F6' | 'O12' | 'U4'
  }
}

const bySize = (heading: string, key: 'threshold' | 'modifier') =>
  table(
    ['Size', heading],
    SIZE_NAMES.filter((size) => SIZES[size][key]).map((size) => [sizeText(size), signed(SIZES[size][key])]),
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
  O12: {
    title: 'Lightsabers',
    text: 'A lightsaber cuts through damage reduction, though shields stop it as they stop anything else.',
    rulings: [
      'A weapon is a lightsaber if it is a melee weapon named as one (or as a lightfoil or lightwhip), or is marked for saber locks and has “saber” or “shoto” in its name. One that only resists lightsabers meets DR as usual.',
    ],
    where: 'Attacks on the Encounter screen. The Hit dialog can ignore DR for damage rolled at the table.',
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
