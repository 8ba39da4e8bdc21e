import type { Moves } from './picker'

export const spreadsheetsMoves: Moves = {}
