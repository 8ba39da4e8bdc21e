import { bandText, type PagesOf, table } from '../../../core/rulePage'
import { DAILY_FORCE_POINTS, forcePointDice, levelForcePoints } from '../../../rules/forcePoints'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    characters: 'B7' | 'F1' | 'F2' | 'X7'
  }
}

const POINTS = 'The points panel of a character’s sheet.'

export const rulePages: PagesOf<'characters'> = {
  B7: {
    title: 'Force Points, Destiny Points and the dark side',
    text: 'Once a round, a Force Point buys a d6 on top of a roll; higher levels roll several and keep the best. Without daily points (F1), the pool is set afresh at each level. Each level also brings a Destiny Point (X7). Every use of a dark side power raises the Dark Side Score by 1, up to the character’s Wisdom score, and a Force Point atones for 1. A hero whose score reaches their Wisdom has fallen to the dark side, and becomes the GM’s character.',
    rulings: [
      'Only characters marked as heroic have Force Points of their own.',
      'You rule on each fall: the hero leaves the party, or stays a PC. At the limit, dark deeds add nothing to the score.',
    ],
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
  X7: {
    title: 'Destiny',
    text: 'A destiny is optional. A hero who has one gains a Destiny Point with each level, unless they already hold as many as that level. A point buys a critical hit, makes an enemy miss, lets the hero act out of turn once in an encounter, takes the damage meant for a neighbor, or brings 3 Force Points.',
    rulings: [
      'A PC made in Starlane starts with a point for each level. An imported one has only the points that its source lists.',
      'Every heroic character gains the point on levelling. Take it off the sheet of one who has no destiny.',
      'For the uses above, take the point off the sheet and apply the result yourself.',
    ],
    where: POINTS,
  },
  F1: {
    title: 'Daily Force Points',
    text: 'Instead of a pool for the whole level, a character has a few Force Points each day, and one more with Force Boon. They return at midnight, or at the hour you choose. Unspent ones are lost.',
    where: POINTS,
    tables: () => [
      table(
        ['Level', 'Points a day'],
        DAILY_FORCE_POINTS.map(({ fromLevel, points }, index) => [
          bandText(fromLevel, DAILY_FORCE_POINTS[index + 1]?.fromLevel),
          points,
        ]),
      ),
    ],
  },
  F2: {
    title: 'Points from stunts',
    text: 'The GM can reward a second-tier stunt with a Force Point. Such points are kept apart from the daily ones, and stay until they are spent or the character gains a level.',
    rulings: ['Stunt points are touched only when the daily ones are gone.'],
    where: POINTS,
  },
}
