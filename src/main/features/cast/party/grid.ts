// The party's defenses, skills and languages, side by side.
import { uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { SKILLS } from '../../../rules/skills'
import { folded } from '../../../rules/words'
import { type Actor, theParty } from '../actors'
import { defenseOf, skillOf, skillWorking, thresholdOf } from '../checks'
import { heroesInPlay } from './together'

const distinct = (names: string[]) => uniqBy(names, folded).sort((a, b) => folded(a).localeCompare(folded(b), 'en'))

/** The game's skills, and any others that these have, such as fields of Knowledge. */
export const skillsAmong = (heroes: Actor[]): string[] =>
  distinct([...Object.keys(SKILLS), ...heroes.flatMap(({ skills }) => skills.map(({ name }) => name))])

export function partyGrid(ctx: ReadCtx) {
  const heroes = theParty(ctx)
  const inPlay = heroesInPlay(ctx).map(({ id }) => id)
  const row = <T>(name: string, cell: (hero: Actor) => T) => ({ name, cells: heroes.map(cell) })
  return {
    heroes: heroes.map(({ id, name }) => ({ id, name, inPlay: inPlay.includes(id) })),
    defenses: [
      row('Reflex', (hero) => defenseOf(ctx, hero, 'reflex')?.total ?? null),
      row('Flat-footed, as printed', (hero) => hero.flatFooted),
      row('Fortitude', (hero) => defenseOf(ctx, hero, 'fortitude')?.total ?? null),
      row('Will', (hero) => defenseOf(ctx, hero, 'will')?.total ?? null),
      row('Threshold', (hero) => thresholdOf(ctx, hero)?.total ?? null),
    ],
    skills: skillsAmong(heroes).map((name) =>
      row(name, (hero) => ({
        total: skillWorking(ctx, hero, name)?.total ?? null,
        trained: skillOf(hero, name).trained,
      })),
    ),
    languages: distinct(heroes.flatMap(({ languages }) => languages)).map((name) =>
      row(name, ({ languages }) => languages.some((language) => folded(language) === folded(name))),
    ),
  }
}
