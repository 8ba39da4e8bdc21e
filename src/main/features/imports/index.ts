// Every reader of outside files.
import { spreadsheetsApi } from './spreadsheets'
import { statBlocksApi } from './statBlocks'
import { vaultsApi } from './vaults'

export const imports = {
  procedures: [spreadsheetsApi, statBlocksApi, vaultsApi],
  handlers: [],
} as const
