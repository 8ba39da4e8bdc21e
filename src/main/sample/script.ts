import type { Api, InputOf, OutputOf } from '../api'
import type { Campaign } from '../campaign'
import { valueOf } from '../core/reply'

/** Answers by the start of a question's key, since the ids in a key are not known beforehand. */
export type ScriptedAnswers = Record<string, unknown>

export type Play = <N extends keyof Api>(name: N, input: InputOf<Api[N]>, answers?: ScriptedAnswers) => OutputOf<Api[N]>

/** Plays real commands with nobody to ask. A question with no scripted answer takes the one that a preview would. */
export const playing =
  (campaign: Campaign): Play =>
  (name, input, scripted = {}) => {
    const answers: Record<string, unknown> = {}
    for (;;) {
      const reply = campaign.callNow(name, input, { answers, typesDice: Object.keys(scripted).length > 0 })
      if (reply.status !== 'question') return valueOf(reply) as never
      const { key, assume } = reply.question
      answers[key] = Object.entries(scripted).find(([start]) => key.startsWith(start))?.[1] ?? assume
    }
  }
