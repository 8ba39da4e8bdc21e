import type { Moves } from './picker'

export const shipyardMoves: Moves = {}
