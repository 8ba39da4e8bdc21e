import type { Api, InputOf, OutputOf } from '@main/api'
import type { AppApi } from '@main/shell/appApi'
import type { Bridge } from '@main/shell/bridge'

declare global {
  interface Window {
    starlane: Bridge
  }
}

type Procedures = Api & AppApi

export type Name = keyof Procedures
export type Input<N extends Name> = InputOf<Procedures[N]>
export type Output<N extends Name> = OutputOf<Procedures[N]>

/** Input as a form holds it. Main judges every field, so one may still be empty or hold text that is no number. */
export type Draft<N extends Name> = { [K in keyof Input<N>]: Loose<Input<N>[K]> }

type Loose<T> = T extends number
  ? number | string | null | undefined
  : T extends object
    ? { [K in keyof T]: Loose<T[K]> }
    : T

/** What a number field holds. */
export type Typed = number | string | null

export type { Named, Ref, Sentence, Told } from '@main/core/story'
export type { Question } from '@main/core/questions'
export type { Done, Reply } from '@main/core/reply'
export type { Card } from '@main/features/cast/actors'
export type { Working } from '@main/rules/working'
