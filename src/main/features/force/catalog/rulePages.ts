import { type PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    catalog: 'F8'
  }
}

export const rulePages: PagesOf<'catalog'> = {
  F8: {
    title: 'The catalogs',
    text: 'The house rules point to rewritten powers and maneuvers without including them. Each campaign therefore keeps its own lists of powers, maneuvers, regimens and spheres, stocked with the common ones. A power or maneuver is built from parts, such as damage, steps, conditions and modifiers, which Starlane applies. Parts can stand under any success, a tier, a way of using it, a Force Point, a Destiny Point or its Unleashed option.',
    rulings: [
      'The powers with a page in this book come with all their parts. The others have only a line, from memory and unchecked, and the maneuvers only their names: build them as your table plays them.',
      'A tier’s own words are logged for you to apply.',
    ],
    where: 'The other tabs of the Rules screen.',
  },
}
