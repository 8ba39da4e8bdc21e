import type { Output, Ref } from '@/api/types'

export type Gear = Output<'gear.list'>

export type Item = Gear['items'][number]

/** A character, a ship or a place. Where there is none, the party is meant. */
export interface Keeper {
  ref: Ref
  name: string
}
