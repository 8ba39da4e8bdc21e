// What every other area stands on: settings, the calendar and clock, secrets, the log, dice, undo and orders.
import { on } from '../../core'
import { calendarApi, startClock } from './calendar'
import { clockApi, clockOrders } from './clock'
import { diceApi, diceOrders, seedDice } from './dice'
import { historyApi } from './history'
import { linesNaming, logApi, logOrders } from './log'
import { orderForms, ordersApi } from './orders'
import { deleting, referrers } from './records'
import { keepName, secretsApi } from './secrets'
import { campaignApi, founded } from './settings'

export const campaign = {
  procedures: [campaignApi, calendarApi, secretsApi, logApi, historyApi, diceApi, clockApi, ordersApi],
  handlers: [
    on(founded, startClock),
    on(founded, seedDice),
    on(deleting, keepName),
    on(referrers, linesNaming),
    on(orderForms, clockOrders),
    on(orderForms, diceOrders),
    on(orderForms, logOrders),
  ],
} as const
