// A GM who plays at random, from a seed.
import { copyFileSync } from 'node:fs'
import { type Api, api } from '../../src/main/api'
import { type Campaign, openCampaign } from '../../src/main/campaign'
import type { CallOptions, Reply } from '../../src/main/core/reply'
import { chanceFrom, NothingToPick } from './chance'
import { moves } from './moves'
import { answerTo } from './moves/answers'
import { pickerFor } from './moves/picker'

export type Name = keyof Api

export const PROCEDURES = Object.keys(api) as Name[]

/** Commands, jobs and moves along the history: whatever may change the campaign. */
export const ACTIONS = PROCEDURES.filter((name) => api[name].kind !== 'query')

/** One move. The seed decides its input and its answers. */
export interface Turn {
  name: Name
  seed: string | number
}

/** One call and its reply. A move takes one more call for each question. */
export interface Exchange {
  name: Name
  input: unknown
  options: CallOptions
  reply: Reply
  ms: number
}

export interface Table {
  campaign: Campaign
  /** Where procedures may write files. */
  folder: string
  /** Hears every reply, questions included. */
  onReply?: (exchange: Exchange) => void
}

/**
 * Plays a move to its end, and returns its last exchange; or nothing, where the campaign has nothing to play it on.
 * `given` is an input to use in place of the move's. A `failed` reply throws, since no input may cause one.
 */
export async function playTurn({ campaign, folder, onReply }: Table, { name, seed }: Turn, given?: object) {
  const move = moves[name]
  if (!move) throw new Error(`${name} has no move. Add one in test/support/moves.`)
  const any = pickerFor(campaign, chanceFrom(seed), folder)
  try {
    const input = given ?? move(any)
    const options = { answers: {} as Record<string, unknown>, typesDice: any.chance(0.2) }
    for (;;) {
      const start = performance.now()
      const reply = await campaign.call(name, input, options)
      const exchange: Exchange = { name, input, options, reply, ms: performance.now() - start }
      if (reply.status === 'failed') {
        throw new Error(`${name} failed on ${JSON.stringify({ input, ...options })}\n${reply.stack ?? reply.message}`)
      }
      onReply?.(exchange)
      if (reply.status !== 'question') return exchange
      options.answers[reply.question.key] = answerTo(reply.question, any)
    }
  } catch (error) {
    if (!(error instanceof NothingToPick)) throw error
  }
}

/** Plays on a copy of a campaign file, so that every run starts from the same state. */
export async function onCopyOf<T>(original: string, copy: string, use: (campaign: Campaign) => Promise<T>): Promise<T> {
  copyFileSync(original, copy)
  const campaign = openCampaign(copy)
  try {
    return await use(campaign)
  } finally {
    campaign.file.close()
  }
}
