export const NOTE_PLANTINGS = {}
