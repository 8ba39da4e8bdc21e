import type { PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    downtime: 'T8'
  }
}

export const rulePages: PagesOf<'downtime'> = {
  T8: {
    title: 'Downtime',
    text: 'The clock runs for as long as you say, and each PC does one thing with the time. They earn and pay what you type, and a way of life costs its share of the month (E1). They rest every night. Medical care clears persistent conditions at the price of surgery (E10), and doubles what rest heals (E9). Training puts a skill, a feat, a talent or a power on the sheet at the end.',
    rulings: [
      'An event stops the clock as usual. The days so far are paid and healed, and you go on or break off. Training needs the whole time.',
      'With time to spare, surgery is not rolled. Care is paid for only on the days that it is needed.',
      'A droid pays no living costs.',
      'Credits go through a PC’s own purse if it has been funded, and otherwise the party’s.',
      'The base rules teach nothing between levels, so you say what can be learned, and how long it takes. A Chain’s lessons (C7) finish on the clock meanwhile.',
    ],
    where: 'Downtime, on the Table.',
  },
}
