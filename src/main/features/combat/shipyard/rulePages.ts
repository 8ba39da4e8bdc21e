import { type PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    shipyard: 'V2'
  }
}

export const rulePages: PagesOf<'shipyard'> = {
  V2: {
    title: 'Hangar bays',
    where: 'The Build tab of a ship’s sheet.',
    text: 'One space transport fills a corvette’s hangar bay, and so does a pair of starfighters.',
    rulings: ['With corvettes switched off, or no number of bays on its sheet, a ship’s hangar has no limit.'],
  },
}
