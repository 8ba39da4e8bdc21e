import { type PagesOf, table } from '../../../core/rulePage'
import { BANDS, NO_DATA } from '../../../rules/navData'
import { spanText } from '../../../rules/time'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    navData: 'A1' | 'A2'
  }
}

const NAV_DATA = 'Nav data on the Galaxy screen and on a ship’s sheet.'

export const rulePages: PagesOf<'navData'> = {
  A1: {
    title: 'The age of nav data',
    text: 'The older a ship’s nav data, the higher the starting DC of a jump and the bigger its hazard die.',
    rulings: [`Data between 24 and 48 hours old, which the rules pass over, counts as ${BANDS[1].name.toLowerCase()}.`],
    where: NAV_DATA,
    tables: () => [
      table(
        ['Data', 'From the age of', 'Base DC', 'Hazard die'],
        [...BANDS, NO_DATA].map(({ name, from, dc, hazardDie }) => [
          name,
          from ? spanText(from) : '–',
          dc,
          `d${hazardDie}`,
        ]),
      ),
    ],
  },
  A2: {
    title: 'What nav data covers',
    text: 'A jump is plotted from whatever nav data the ship has for it.',
    rulings: [
      'Each record belongs to a ship and carries a game date. It is good for one route in either direction, for jumps between two systems of a hyperlane, for jumps that stay within certain regions, or for the whole galaxy.',
      'Of the records that fit a jump, the newest is used. One dated in the future is ignored.',
      'A crew may buy data or copy another ship’s; a copy is as old as its original.',
      'A ship that arrives where it meant to has new data for that route, unless you switch this off.',
    ],
    where: NAV_DATA,
  },
}
