import { type PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    wrecks: 'O16'
  }
}

export const rulePages: PagesOf<'wrecks'> = {
  O16: {
    title: 'Aboard a destroyed ship',
    text: 'When a hit destroys a ship, everyone aboard takes half of the damage by which it passed the ship’s threshold. A ship that is only disabled keeps its people.',
    rulings: [
      'The GM may rule instead that they get clear unhurt, or are lost with the ship.',
      'Nobody stays aboard a wreck. In a fight, each survivor rolls Initiative and takes turns of their own.',
      'Craft in the hangar fare as the people do.',
      'A destroyed rammer (K5) and an exploding reactor (U7) follow their own rules.',
    ],
    where: 'A question, when a ship with anyone aboard is destroyed.',
  },
}
