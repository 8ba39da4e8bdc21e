import type { PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    events: 'T7'
  }
}

export const rulePages: PagesOf<'events'> = {
  T7: {
    title: 'A villain’s plan',
    text: 'An event can follow another. When one is delayed or brought forward, everything that follows it moves by as much, down the whole chain. What came before it stays.',
    rulings: [
      'An event cannot come before the one that it follows, and cannot follow one that repeats.',
      'When a step is deleted, those after it keep their dates, and follow the step before it.',
      'Each step is secret or public by itself. Players never read what follows what.',
      'An event that has come, and is then delayed into the future, falls due again.',
    ],
    where: 'An event’s dialog, and its day on the Calendar.',
  },
}
