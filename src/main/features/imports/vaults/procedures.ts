import { job } from '../../../core'
import { pathsInput } from '../files'
import { choicesInput } from './choices'
import { importVault } from './importing'
import { previewVault } from './preview'

export const vaultsApi = {
  'import.previewNotes': job({ paths: pathsInput }, previewVault),
  'import.notes': job({ paths: pathsInput, ...choicesInput }, importVault),
}
