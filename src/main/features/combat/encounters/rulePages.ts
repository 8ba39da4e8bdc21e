import { type PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    encounters: 'O15'
  }
}

export const rulePages: PagesOf<'encounters'> = {
  O15: {
    title: 'Rounds and turns',
    text: 'What lasts so many rounds runs from the initiative count on which it began, and ends just before that count comes up in its last round. So one round covers one turn of everyone, whoever has the effect.',
    rulings: [
      'Everyone has one turn a round. Changing an initiative moves a turn that is still to come, and never adds or takes one.',
      'A newcomer whose count has gone by waits for the next round.',
      'What ends at the start of someone’s turn also ends when they step in after delaying.',
      'Rounds that are left when the fight ends run out by the clock.',
    ],
    where: 'The order of initiative and the effects on the Encounter screen.',
  },
}
