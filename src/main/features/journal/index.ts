// What the GM writes and looks up: notes, sessions, events, the rule book and search.
import { on, rowsChanged } from '../../core'
import { calendarChanged } from '../campaign/calendar'
import { agenda } from '../campaign/clock'
import { deleting, referrers, renamed } from '../campaign/records'
import { almanacApi, eventsDue, keepEventDates } from './events'
import { notesApi, notesReferringTo, releaseNotesOn, retitleNotesOn } from './notes'
import { referenceApi, rulebookApi } from './rulebook'
import { followRows, searchApi } from './search'
import { sessionsApi } from './sessions'

export const journal = {
  procedures: [notesApi, sessionsApi, almanacApi, rulebookApi, referenceApi, searchApi],
  handlers: [
    on(agenda, eventsDue),
    on(calendarChanged, keepEventDates),
    on(deleting, releaseNotesOn),
    on(renamed, retitleNotesOn),
    on(referrers, notesReferringTo),
    on(rowsChanged, followRows),
  ],
} as const
