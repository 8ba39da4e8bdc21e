import type { PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    debts: 'E15'
  }
}

export const rulePages: PagesOf<'debts'> = {
  E15: {
    title: 'Debts',
    text: 'A debt runs in either direction, and may have a due date and simple interest by the month. Nothing is repaid until you say so.',
    rulings: [
      'Each full month adds interest on what is unpaid of the first sum, and never on interest. It is rounded down, and runs on past the due date.',
      'A month is as long as the calendar’s first, as it is when you advance the clock by months.',
      'A repayment clears interest first. Of several debts to one creditor, the soonest due is paid first.',
    ],
    where: 'Debts on the Holdings screen and on a sheet, Owed on the Table, and the orders owe and pay.',
  },
}
