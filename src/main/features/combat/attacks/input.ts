import { z } from 'zod'
import { input } from '../../../core'
import { RANGE_BANDS } from '../../../rules/ranges'
import { weaponInput } from '../../cast/actors'
import { traitKey } from '../../cast/traits'
import { systemKeyInput } from '../shipSystems'

export const MANEUVERS = ['grab', 'grapple', 'disarm', 'coupDeGrace', 'aid'] as const

export type Maneuver = (typeof MANEUVERS)[number]

export const attackInput = {
  attackerId: input.id,
  weapon: input.name,
  /** A weapon that is not on the sheet, which goes by the name in `weapon`. */
  oneOff: weaponInput.omit({ name: true }).nullish(),
  /** The first is the one aimed at, and the rest the neighbors of a splash (O9). */
  targetIds: input.ids.min(1, 'Choose a target.'),
  cost: z.enum(['standard', 'free', 'opportunity']).default('standard'),
  /** The GM's own line. */
  modifier: input.modifier.nullish(),
  /** The band, or the distance that gives it. With neither, the fight's own distance does. */
  range: z.enum(RANGE_BANDS).nullish(),
  squares: input.whole(0, 100_000).nullish(),
  /** The keys of the options chosen, and the points put into those that take some. */
  options: input.several(traitKey, 50).default([]),
  points: z.record(traitKey, input.whole(1, 50)).default({}),
  /** The keys of conditions that the targets are in for this attack alone, such as `cover` or `flanked`. */
  targetIs: input.several(traitKey, 50).default([]),
  /** Those of the targets who have cover, where not all do. */
  coveredIds: input.ids.default([]),
  maneuver: z.enum(MANEUVERS).nullish(),
  /** Who is aided (G10). */
  allyId: input.id.nullish(),
  /** Each of the attacker's squad makes this attack, and the targets are shared out among them. */
  volley: z.boolean().default(false),
  /** The pilot fires, in place of the weapon's gunner (S1). */
  byPilot: z.boolean().default(false),
  /** Aimed at one system of a ship (U4). */
  system: systemKeyInput.nullish(),
  sparingHull: z.boolean().default(false),
  /** Those who declare attacks of opportunity against it (F6). */
  provokedIds: input.ids.default([]),
}

export type AttackChoice = z.output<z.ZodObject<typeof attackInput>>

/** How an attack is made. An attack that Starlane sets off itself gives little more than the weapon. */
export type Terms = Pick<AttackChoice, 'weapon'> & Partial<AttackChoice> & { provoked?: boolean }

/** The keys of an attack's two rolls, under which the dialog sends what was rolled at the table. */
export const rollKeys = ({ id }: { id: number }) => ({ attack: `attack:${id}`, damage: `damage:${id}` })
