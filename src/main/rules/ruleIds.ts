/** The chapters of the rule book, in order, by the letter that their rules' ids begin with. An empty one is not shown. */
export const RULE_GROUPS = {
  B: 'Base rules',
  N: 'Named conditions',
  O: 'Attacks',
  G: 'Feats and talents',
  W: 'Force powers',
  X: 'Experience and levels',
  E: 'Costs',
  T: 'Time',
  A: 'Astrogation',
  P: 'The Force Use skill',
  F: 'Force Points and duels',
  C: 'Bonds and Chains',
  S: 'Crew stations',
  V: 'The Corvette size',
  U: 'Under the shields',
  K: 'Collisions',
}

export type GroupLetter = keyof typeof RULE_GROUPS

/**
 * The ids of each feature's rules. Every `rulePages.ts` adds its own line to this interface, beside the pages, and
 * `PagesOf` demands a page for each id on that line. So an id cannot be cited until it has a page.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The features fill it.
export interface RulesByFeature {}

/** The id of a rule that has a page, such as `A3`. */
export type RuleId = RulesByFeature[keyof RulesByFeature]
