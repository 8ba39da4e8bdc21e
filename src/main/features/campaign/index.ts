// What every other area stands on: settings, the calendar and clock, secrets, the log, dice and undo.
import { on } from '../../core'
import { calendarApi, startClock } from './calendar'
import { clockApi } from './clock'
import { diceApi, seedDice } from './dice'
import { historyApi } from './history'
import { linesNaming, logApi } from './log'
import { deleting, referrers } from './records'
import { keepName, secretsApi } from './secrets'
import { campaignApi, founded } from './settings'

export const campaign = {
  procedures: [campaignApi, calendarApi, secretsApi, logApi, historyApi, diceApi, clockApi],
  handlers: [on(founded, startClock), on(founded, seedDice), on(deleting, keepName), on(referrers, linesNaming)],
} as const
