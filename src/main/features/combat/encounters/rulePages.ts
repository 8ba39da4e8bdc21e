import { type PagesOf, table } from '../../../core/rulePage'
import { XP_PER_LEVEL } from '../../../rules/challenge'
import { listOf } from '../../../rules/words'
import { ONCE_AN_ENCOUNTER } from './uses'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    encounters: 'O3' | 'O15' | 'O18' | 'X1' | 'X2'
  }
}

export const rulePages: PagesOf<'encounters'> = {
  O3: {
    title: 'Squares and distance',
    text: 'A square is 1.5 m. At starship scale it has no fixed size; there a ship can pass through allies but not enemies, and an area attack hits one target unless its weapon says otherwise. Starlane has no grid, but it can keep the distance between the two sides, which then gives each ranged attack its band.',
    rulings: [
      'Everyone stands on one line. Moving closer or away is measured from the nearest opponent who is still up, and closing in stops beside them.',
      'Each has their own place on the line, so one hero can run ahead of the rest. The gap between the sides is that of the nearest pair.',
      'Typing the gap lines both sides up afresh. Typing one combatant’s distance moves only them, and takes no action.',
      'A melee attack reaches 1 square, a charge adds the attacker’s speed, and a power reaches as far as its range. Beyond that you are asked, and can do it anyway, as for a creature with long reach.',
      'A newcomer starts level with their side. A fight between ships alone starts at starship scale.',
    ],
    where: 'Distance, under the order of initiative, and Closer and Away on a combatant’s panel.',
  },
  O18: {
    title: 'Squads, and what is once an encounter',
    text: 'Several of a kind can act as a squad: they roll one initiative and share one turn, and each keeps their own hit points, actions and conditions. A feat or talent that can be used only so often in an encounter has a counter, which starts afresh in each fight.',
    rulings: [
      'A squad delays, readies and moves together. One who leaves it acts just after it.',
      `${listOf(ONCE_AN_ENCOUNTER)} are counted by name; only Riposte is checked against a source. For any other, write “(1/encounter)” after its name on the sheet.`,
    ],
    where: 'Adding copies to an encounter, and a combatant’s panel.',
  },
  X1: {
    title: 'XP for a fight',
    text: `Every threat that the heroes overcome, by whatever means, is worth ${XP_PER_LEVEL} XP for each Challenge Level, shared equally. One that is five or more levels below the party’s average is worth a tenth. A complication adds 1 to the Challenge Level, and an advantage that the heroes did not earn may halve the award.`,
    rulings: [
      'Foes who fled or were taken out of the encounter count. Those who stayed hidden do not, unless you tick them.',
      'Shares are rounded down, and you can type over each.',
    ],
    where: 'End, on the Encounter screen.',
  },
  X2: {
    title: 'How hard a fight is',
    text: 'Several threats have the Challenge Level of their total divided by three, or of the highest plus 2 if that is more. It falls by 1 for each hero above four, and rises by 1 for each below. Compare it with the party’s average level.',
    rulings: [
      'A lone threat has its own Challenge Level. The third and the average are rounded down.',
      'The floor of the highest plus 2 is errata from memory, and unchecked.',
      'Where a sheet has no Challenge Level, a character’s follows X6, a ship’s is its level, and a beast’s is one below its level (from memory).',
      'Only PCs count as heroes, on foot or aboard. Allies do not.',
    ],
    where: 'Above the order, while an encounter is being prepared.',
    tables: () => [
      table(
        ['Against the party’s level', 'The fight is'],
        [
          ['2 or more under', 'Easy'],
          ['Within 1', 'Fair'],
          ['2 or 3 over', 'Difficult'],
          ['4 or more over', 'Deadly'],
        ],
      ),
    ],
  },
  O15: {
    title: 'Rounds and turns',
    text: 'What lasts so many rounds runs from the initiative count on which it began, and ends just before that count comes up in its last round. So one round covers one turn of everyone, whoever has the effect.',
    rulings: [
      'Everyone has one turn a round. Changing an initiative moves a turn that is still to come, and never adds or takes one.',
      'A surprise round is round 1. The unaware have no turn in it, and are flat-footed until their first (N2). Holding the others to one action is up to you.',
      'A newcomer whose count has gone by waits for the next round.',
      'What ends at the start of someone’s turn also ends when they step in after delaying.',
      'Rounds that are left when the fight ends run out by the clock.',
    ],
    where: 'The order of initiative and the effects on the Encounter screen.',
  },
}
