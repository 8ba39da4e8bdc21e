import { join } from 'node:path'
import { type Moves, noInput } from './picker'

export const spreadsheetsMoves: Moves = {
  'tables.kinds': noInput,
  'import.tables': (any) => ({
    paths: [join(process.cwd(), 'test/fixtures/spreadsheets')],
    existing: any.of(['skip', 'update']),
  }),
  'export.table': (any) => ({
    kind: any.of(['systems', 'lanes', 'characters', 'ships', 'bonds', 'trips', 'navData']),
    path: any.path('table.csv'),
  }),
}
