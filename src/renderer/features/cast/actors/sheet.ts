import type { Draft } from '@/api/types'

export type { StatBlock } from '@main/features/cast/checks'

export type StatChanges = Omit<Draft<'characters.edit'>, 'id' | 'nature' | 'heroic'>

/** Saves changes to the open sheet, and returns the reason if they were refused. */
export type Edit = (changes: StatChanges) => Promise<string | undefined>

export type AttackChanges = Partial<NonNullable<StatChanges['attacks']>[number]>
