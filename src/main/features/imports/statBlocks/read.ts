// Reads stat blocks. It touches no campaign.
import { stripVTControlCharacters } from 'node:util'
import { readBlock } from './block'
import { checked } from './checks'
import { jsonIn, readActors } from './foundry'
import { linesOf } from './lines'
import type { Reading } from './reading'
import { splitBlocks } from './split'

/** Every stat block in a text or a Foundry actor's JSON. `fileName` may supply a name that the text lacks. */
export function readStatBlocks(text: string, fileName = ''): Reading[] {
  const json = jsonIn(text)
  const drafts = json ? readActors(json) : splitBlocks(linesOf(stripVTControlCharacters(text))).map(readBlock)
  return drafts.map((draft) => checked(draft, fileName))
}
