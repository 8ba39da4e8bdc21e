// A move for every procedure in src/main/api.ts. The property tests and the benchmark both play them.
import { forceMoves } from './force'
import { rulebookMoves } from './rulebook'
import { almanacMoves } from './almanac'
import { campaignMoves } from './campaign'
import { peopleMoves } from './people'
import type { Moves } from './picker'
import { travelMoves } from './travel'

export const moves: Moves = {
  ...campaignMoves,
  ...peopleMoves,
  ...travelMoves,
  ...forceMoves,
  ...rulebookMoves,
  ...almanacMoves,
}
