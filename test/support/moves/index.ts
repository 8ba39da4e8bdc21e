// A move for every procedure in src/main/api.ts. The property tests and the benchmark both play them.
import { fightsMoves } from './fights'
import { shipyardMoves } from './shipyard'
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
  ...fightsMoves,
  ...shipyardMoves,
  ...forceMoves,
  ...rulebookMoves,
  ...almanacMoves,
}
