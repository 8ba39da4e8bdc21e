// The queries that assemble several areas, for the Table and the sheets, and the names of what a deletion took.
import { namesOfDeleted, on } from '../../core'
import { clockReading, readings } from '../campaign/history'
import { nameDeletedRows } from './deletions'
import { castReadings } from './readings'
import { characterSheetsApi, shipSheetsApi } from './sheets'
import { tableApi } from './table'

export const overview = {
  procedures: [tableApi, characterSheetsApi, shipSheetsApi],
  handlers: [on(namesOfDeleted, nameDeletedRows), on(readings, castReadings), on(readings, clockReading)],
} as const
