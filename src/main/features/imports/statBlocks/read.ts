// Reads stat blocks. It touches no campaign.
import { stripVTControlCharacters } from 'node:util'
import { readBlock } from './block'
import { checked } from './checks'
import { jsonIn, readActors } from './foundry'
import { linesOf } from './lines'
import { readAroundPassages } from './passages'
import type { Reading } from './reading'
import { splitBlocks } from './split'

const readText = (text: string) => splitBlocks(linesOf(text)).map(readBlock)

/** Every stat block in a text or a Foundry actor's JSON. `fileName` may supply a name that the text lacks. */
export function readStatBlocks(text: string, fileName = ''): Reading[] {
  const json = jsonIn(text)
  const drafts = json ? readActors(json) : readAroundPassages(stripVTControlCharacters(text), readText)
  return drafts.map((draft) => checked(draft, fileName))
}
