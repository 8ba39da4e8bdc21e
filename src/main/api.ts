import type { z } from 'zod'
import { type Handler, joinProcedures } from './core'
import { campaign } from './features/campaign'
import { cast } from './features/cast'
import { combat } from './features/combat'
import { force } from './features/force'
import { holdings } from './features/holdings'
import { imports } from './features/imports'
import { journal } from './features/journal'
import { overview } from './features/overview'
import { sharing } from './features/sharing'
import { travel } from './features/travel'
import { world } from './features/world'

// Each of these files declares its kinds of record as it loads. They are found by name, so none can be left out.
import.meta.glob('./features/*/*/recordTypes.ts', { eager: true })

/** Lowest first. */
const AREAS = [campaign, world, cast, holdings, force, travel, combat, journal, sharing, imports, overview]

/** Every procedure. The window's types derive from this map. */
export const api = joinProcedures(AREAS.flatMap((area) => [...area.procedures]))

/** Who answers each event and survey. Those of one hook run from the lowest area up, in the order that each lists. */
export const handlers = AREAS.flatMap((area): readonly Handler[] => area.handlers)

export type Api = typeof api

export type InputOf<P> = P extends { input: infer Schema } ? z.input<Schema> : never

export type OutputOf<P> = P extends { run(...args: never[]): infer Value } ? Awaited<Value> : never
