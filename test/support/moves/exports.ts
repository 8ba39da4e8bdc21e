import type { Moves, Picker } from './picker'

const sessionExport = (any: Picker) => ({ sessionId: any.id('sessions'), audience: any.of(['gm', 'players']) })

export const exportsMoves: Moves = {
  'export.preview': sessionExport,
  'export.save': (any) => ({ ...sessionExport(any), path: any.path('session.md') }),
}
