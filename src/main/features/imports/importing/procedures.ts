import { job } from '../../../core'
import { pastedInput, pathsInput } from '../files'
import { importNotes, notesChoices, previewNotes } from './notes'
import { previewImport } from './preview'
import { importStatBlocks } from './statBlocks'

export const importsApi = {
  'import.preview': job({ paths: pathsInput, text: pastedInput }, previewImport),
  'import.statBlocks': importStatBlocks,
  'import.previewNotes': job({ paths: pathsInput }, previewNotes),
  'import.notes': job({ paths: pathsInput, ...notesChoices }, importNotes),
}
