import { type PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    catalog: 'F8'
  }
}

export const rulePages: PagesOf<'catalog'> = {
  F8: {
    title: 'The catalogs',
    text: 'The house rules point to rewritten powers and maneuvers without including them. Each campaign therefore keeps its own lists of powers, maneuvers, regimens and spheres, stocked with common names and descriptors. Fill in durations, tiers and Unleashed options as your table plays them. A tier’s bonus enters rolls by itself; whatever its text adds, such as damage, is logged for the GM to apply.',
    where: 'The other tabs of the Rules screen.',
  },
}
