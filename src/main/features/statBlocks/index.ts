// Reads stat blocks. It touches no campaign.
import { readBlock } from './block'
import { checked } from './checks'
import { looksLikeJson, readActors } from './foundry'
import { linesOf } from './lines'
import type { Reading } from './reading'
import { splitBlocks } from './split'

export type { Reading } from './reading'

/** Every stat block in a text or a Foundry actor's JSON. `fileName` may supply a name that the text lacks. */
export function readStatBlocks(text: string, fileName = ''): Reading[] {
  const drafts = looksLikeJson(text) ? readActors(text.trim()) : splitBlocks(linesOf(text)).map(readBlock)
  return drafts.map((draft) => checked(draft, fileName))
}
