import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Question, Told } from './types'

export type RollQuestion = Extract<Question, { type: 'roll' }>

export interface Asked {
  question: Question
  /** The rolls of the question's `form`, where there are several. The answer is then an object, by their keys. */
  rolls?: RollQuestion[]
  /** What has happened so far in the command. */
  story: Told[]
  /** Why the last answer was refused. */
  problem?: string
  /** The key of the answer that was refused. */
  problemAt?: string
}

/** The question that a command is waiting on. */
export const useAsking = defineStore('asking', () => {
  const asked = shallowRef<Asked>()
  let waiting: ((answer: unknown) => void) | undefined

  /** No answer cancels the command. */
  function answer(given?: unknown): void {
    waiting?.(given)
    waiting = undefined
  }

  function ask(next: Asked): Promise<unknown> {
    answer()
    asked.value = next
    return new Promise((resolve) => (waiting = resolve))
  }

  return { asked, ask, answer, close: () => waiting || (asked.value = undefined) }
})
