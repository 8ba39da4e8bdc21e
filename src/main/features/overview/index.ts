// The queries that assemble several areas, for the Table and the sheets, and the names of what a deletion took.
import { namesOfDeleted, on } from '../../core'
import { clockReading, fieldChoices, readings } from '../campaign/history'
import { castReadings, sheetChoices, subjectChoices } from './corrections'
import { nameDeletedRows } from './deletions'
import { characterSheetsApi, shipSheetsApi } from './sheets'
import { tableApi } from './table'

export const overview = {
  procedures: [tableApi, characterSheetsApi, shipSheetsApi],
  handlers: [
    on(namesOfDeleted, nameDeletedRows),
    on(readings, castReadings),
    on(readings, clockReading),
    on(fieldChoices, sheetChoices),
    on(fieldChoices, subjectChoices),
  ],
} as const
