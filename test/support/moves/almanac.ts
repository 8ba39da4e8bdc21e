import type { Moves } from './picker'

export const almanacMoves: Moves = {}
