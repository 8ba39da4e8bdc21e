import './recordTypes'

export { markdownFor } from './markdown'
export { addNote, noteRows, setNoteBody } from './note'
export { notesReferringTo, releaseNotesOn, retitleNotesOn } from './onRecords'
export { plainTextOf, presentTextOf } from './plainText'
export { notesApi } from './procedures'
export { mentions, NOTE_KINDS, notes, NOTES_SLOT } from './tables'
export { excerptAround, firstNoteOn, mentionsOf, notesMentioning, pageFor } from './views'
