import { bandText, type PagesOf, table } from '../../../core/rulePage'
import { ACCIDENTS, HAZARD_MODIFIERS, MARGINS, PLOTTING } from '../../../rules/astrogation'
import { chartHours, REGION_MODIFIERS, REGIONS } from '../../../rules/regions'
import { spanText } from '../../../rules/time'
import { signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    trips: 'A3' | 'A4' | 'A5' | 'A6' | 'A7' | 'A8' | 'A9' | 'A10'
  }
}

const PLANNER = 'The planner on the Galaxy screen.'

const timeChange = ({ outcome, dice }: (typeof MARGINS)[number]): string =>
  ({
    accident: 'Roll for an accident (A8)',
    late: `${dice}d6 × rating hours more`,
    standard: 'The base time',
    early: `${dice}d6 ÷ rating hours less`,
  })[outcome]

export const rulePages: PagesOf<'trips'> = {
  A3: {
    title: 'Regions',
    text: 'Each region has its own difficulty. A jump through several adds only the hardest of them to the DC.',
    rulings: [
      'A jump passes through the regions of its start, its end and its stops, and all the rings in between. The rings run from the Deep Core to the Outer Rim; Wild Space and the Unknown Regions lie beyond them. You can edit the list for any jump.',
    ],
    where: PLANNER,
    tables: () => [
      table(
        ['Region', 'DC'],
        REGIONS.map((region) => [region, signed(REGION_MODIFIERS[region])]),
      ),
    ],
  },
  A4: {
    title: 'Navicomputers and astromechs',
    text: 'A navicomputer takes 4 off the DC, and an astromech droid 2. A ship with both gets just the 4, unless you let them stack.',
    rulings: ['Limited and advanced navicomputers count like any other.'],
    where: 'A ship’s sheet, and the planner on the Galaxy screen.',
  },
  A5: {
    title: 'The hazard die',
    text: 'Every time a course is plotted, the GM rolls the hazard die out of sight. It stands for what the charts do not show, and its face may raise the DC.',
    rulings: ['Players see neither the final DC nor the margin, since either would reveal the die.'],
    where: PLANNER,
    tables: () => [
      table(
        ['Face', ...HAZARD_MODIFIERS.map((_, index) => String(index + 1))],
        [['DC', ...HAZARD_MODIFIERS.map(signed)]],
      ),
    ],
  },
  A6: {
    title: 'Plotting time and jury-rigged drives',
    text: `An astrogator needs ${PLOTTING.rounds} rounds, or can hurry through in as few as ${PLOTTING.fewestRounds} at ${signed(PLOTTING.perRoundSaved)} DC for each round cut. Left to itself, the computer needs ${spanText(PLOTTING.computerSeconds)} or more and will not be hurried. That time goes by on the clock, or round by round in a fight. A jury-rigged hyperdrive makes the DC ${PLOTTING.juryRig} higher.`,
    rulings: ['A computer plotting alone uses the ship’s modifier.'],
    where: PLANNER,
  },
  A7: {
    title: 'The result of the check',
    text: 'How far the check lands above or below the DC decides how long the trip takes. The hyperdrive’s rating, which may be any number above 0, scales the change, and the result is kept to the minute.',
    rulings: [
      'No saving makes a trip shorter than an hour.',
      'In the odds, a trip of several legs counts as its worst leg.',
    ],
    where: PLANNER,
    tables: () => [
      table(
        ['Margin', 'Result'],
        MARGINS.map((row, index) => [bandText(row.from, MARGINS[index + 1]?.from), timeChange(row)]),
      ),
    ],
  },
  A8: {
    title: 'Accidents',
    text: 'A badly failed check calls for a d%, with 00 read as 100. A ship that drops out does so after as much of the time as it has covered of the way. A damaged drive is useless until it is repaired, though a backup can take over at its own rating. For a ship that goes off course, you choose where it ends up, and nearby systems are suggested.',
    rulings: [
      'A d99 gives the percentage of the way at which a ship drops out.',
      'A collision ignores SR and DR, but is still held against the threshold.',
    ],
    where: 'Asked during a jump from the planner on the Galaxy screen.',
    tables: () => [
      table(
        ['d%', 'Accident', 'What happens'],
        ACCIDENTS.map(({ upTo, name, detail }, index) => [
          bandText((ACCIDENTS[index - 1]?.upTo ?? 0) + 1, upTo + 1),
          name,
          detail,
        ]),
      ),
    ],
  },
  A9: {
    title: 'In hyperspace',
    text: 'A trip runs on the campaign’s clock, from the jump to the arrival.',
    rulings: [
      'Players are shown the arrival that the base time predicts. The true arrival and any accident are hidden, and have no effect, until the clock gets to them.',
      'A jump can be backdated, for a split party or a campaign already under way. Its nav data is then as old as it was at that moment.',
      'Dropping out leaves a ship in deep space, from where it can plot a new jump.',
      'A backdated jump, or placing a ship after setting the clock back, replaces what was on record of its whereabouts from then on.',
      'Boarding and docking need both ships in one place, and nobody boards or leaves in hyperspace, unless you do it anyway. A craft that leaves its carrier there comes out in deep space.',
      'The later legs of a secret trip are secret too, unless you say otherwise.',
    ],
    where: 'The Table, the Galaxy screen and a ship’s sheet.',
  },
  A10: {
    title: 'Base travel time',
    text: 'The astrogation rules change a trip’s time without saying what it starts from. Choose between the chart’s hours and 1d6 days, either one multiplied by the hyperdrive rating, or type a time for any jump. Read the chart from a row to a column: the way back may differ.',
    where: PLANNER,
    tables: () => [
      table(
        ['Hours from', ...REGIONS],
        REGIONS.map((from) => [from, ...REGIONS.map((to) => chartHours(from, to))]),
      ),
    ],
  },
}
