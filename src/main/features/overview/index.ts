// The queries that assemble several areas, for the Table and the sheets.
import { characterSheetsApi, shipSheetsApi } from './sheets'
import { tableApi } from './table'

export const overview = {
  procedures: [tableApi, characterSheetsApi, shipSheetsApi],
  handlers: [],
} as const
