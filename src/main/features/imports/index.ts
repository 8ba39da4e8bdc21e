// Every reader of outside files.
import { importsApi } from './importing'
import { spreadsheetsApi } from './spreadsheets'

export const imports = {
  procedures: [spreadsheetsApi, importsApi],
  handlers: [],
} as const
