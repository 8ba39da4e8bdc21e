// What the GM writes and looks up: notes, sessions, events, the rule book and search.
import { on, rowsChanged } from '../../core'
import { agenda } from '../campaign/clock'
import { lookUp } from '../campaign/secrets'
import { removing } from '../cast/actors'
import { almanacApi, eventNames, eventsDue, lookUpEvent } from './events'
import { alsoMentionable, lookUpNote, notesApi, onRecordRemoved } from './notes'
import { referenceApi, rulebookApi } from './rulebook'
import { followRows, searchApi } from './search'
import { sessionsApi } from './sessions'

export const journal = {
  procedures: [notesApi, sessionsApi, almanacApi, rulebookApi, referenceApi, searchApi],
  handlers: [
    on(agenda, eventsDue),
    on(removing, onRecordRemoved),
    on(rowsChanged, followRows),
    on(alsoMentionable, eventNames),
    on(lookUp, lookUpNote),
    on(lookUp, lookUpEvent),
  ],
} as const
