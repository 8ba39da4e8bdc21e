import type { Moves } from './picker'

export const notesMoves: Moves = {}
