// The campaign itself: settings, time, the log, game sessions and undo.
import { mapValues } from 'es-toolkit'
import { TOPICS } from '../../../src/main/features/log'
import { DEFAULT_SETTINGS } from '../../../src/main/rules/settings'
import { type Moves, noInput, type Picker } from './picker'

const settings = (any: Picker) => ({
  ...mapValues(DEFAULT_SETTINGS, (usual) => (any.chance(0.7) ? usual : !usual)),
  askRolls: any.of(['players', 'everyone', 'nobody']),
  baseTime: any.of(['chart', 'dice']),
  refillHour: any.int(0, 23),
})

const logFilter = (any: Picker) =>
  any.of([
    noInput,
    () => ({ sessionId: any.id('sessions') }),
    () => ({ about: any.ref() }),
    () => ({ topics: any.times(1, 2, () => any.of(TOPICS)) }),
    () => ({ before: any.id('entries') }),
  ])()

const sessionExport = (any: Picker) => ({ sessionId: any.id('sessions'), audience: any.of(['gm', 'players']) })

export const campaignMoves: Moves = {
  'campaign.get': noInput,
  'campaign.rename': (any) => ({ name: any.name() }),
  'campaign.configure': (any) => any.someOf(settings(any)),
  'rules.reference': noInput,
  'table.owed': noInput,
  'secrets.set': (any) => ({ ref: any.ref(), secret: any.chance(0.3) }),

  'calendar.read': (any) => ({ date: any.of([`+${any.span()}`, `${any.int(1, 35)} Helona ${any.int(1, 30)} ABY`]) }),
  'clock.now': noInput,
  'clock.agenda': noInput,
  'clock.advance': (any) => ({ by: any.span() }),
  'clock.next': noInput,
  'clock.set': (any) => ({ to: `${any.of(['+', '+', '-'])}${any.span()}` }),

  'log.list': logFilter,
  'log.note': (any) => ({ text: any.text(), secret: any.chance() }),
  'log.type': (any) => ({ text: any.of([any.text(), any.dice()]), secret: any.chance() }),
  'log.setSecret': (any) => ({ id: any.id('entries'), secret: any.chance() }),
  'dice.roll': (any) => ({ notation: any.dice(), secret: any.chance() }),

  'sessions.current': noInput,
  'sessions.list': noInput,
  'sessions.start': (any) => ({ title: any.maybe(any.name) }),
  'sessions.end': noInput,
  'sessions.edit': (any) => ({ id: any.id('sessions'), title: any.name() }),

  'players.log': logFilter,
  'players.table': noInput,
  'export.preview': sessionExport,
  'export.save': (any) => ({ ...sessionExport(any), path: any.path('session.md') }),

  'history.get': noInput,
  'history.undo': noInput,
  'history.redo': noInput,
  'history.undoPlay': noInput,
}
