// Finds the actors in what Foundry VTT exports: one actor, a list, a compendium, or a pack with one actor a line.
import { unescape } from 'node:querystring'
import { Refusal } from '../../../rules/refusal'
import { withoutSecrets } from '../../../rules/secretText'
import { passagesIn } from '../files'
import { readCharacter } from './foundryCharacter'
import { readVehicle } from './foundryVehicle'
import { listAt, recordAt, textAt } from './json'
import { plain } from './markup'
import type { Draft } from './reading'

const ACTOR_TYPES = ['character', 'npc', 'droid', 'beast', 'vehicle', 'npc-vehicle']

/** The text as JSON, out of any Markdown fence. BBCode and wikitext open with brackets too, but never with a key. */
export function jsonIn(text: string): string | undefined {
  const bare = text
    .trim()
    .replace(/^```\w*|```$/g, '')
    .trim()
  return /^(?:\[\s*)?\{\s*(?:["']|\w+:|$)/.test(bare) ? bare : undefined
}

function parsed(text: string, where = ''): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Refusal(`The JSON is broken${where}: ${(error as Error).message}. Export the actor again.`)
  }
}

function documentsIn(text: string): unknown[] {
  if (!/^\{.*\}[ \r]*\n\s*\{/.test(text)) return [parsed(text)].flat()
  return text.split('\n').flatMap((line, index) => (line.trim() ? [parsed(line, ` on line ${index + 1}`)] : []))
}

function sourceOf(actor: unknown): string {
  try {
    return JSON.stringify(actor).replaceAll(',"', ',\n"')
  } catch {
    throw new Refusal('The JSON is nested too deeply to be an actor.')
  }
}

function readActor(actor: unknown): Draft {
  const system = recordAt(actor, 'system', 'data')
  const owned = [...listAt(actor, 'items'), ...listAt(system, 'providedItems')]
  const items = owned.flatMap((item) => [item, ...listAt(item, 'providedItems')])
  const read = textAt(actor, 'type').includes('vehicle')
    ? readVehicle(system, items)
    : readCharacter(actor, system, items)
  const biography = textAt(system, 'biography', 'description', 'details.biography')
  const prose = [...plain(withoutSecrets(biography)).filter(Boolean), ...passagesIn(biography)]
  return {
    ...read,
    name: unescape(textAt(actor, 'name')).replaceAll('_', ' '),
    text: sourceOf(actor),
    unread: [...read.unread, ...prose],
  }
}

export const readActors = (text: string): Draft[] =>
  documentsIn(text)
    .flatMap((document) => [document, ...listAt(document, 'entries', 'actors', 'items')])
    .filter(
      (actor) => ACTOR_TYPES.includes(textAt(actor, 'type')) && Object.keys(recordAt(actor, 'system', 'data')).length,
    )
    .map(readActor)
