import { mentionText } from '../features/campaign/records'
import type { Play } from './script'

/** Two notes become a place and a faction, and the fence whom the crew met tonight gets a page. */
export function peopleTheWorld(
  play: Play,
  { libraryNoteId, guildNoteId }: Record<`${'library' | 'guild'}NoteId`, number>,
): void {
  const actor = (search: string) => play('actors.find', { search })[0]!.ref
  const systemId = (search: string) => play('systems.find', { search })[0]!.id

  play('notes.makeRecord', {
    id: libraryNoteId,
    into: 'place',
    description: 'A buried Jedi reading hall',
    systemId: systemId('Ossus'),
  })
  const guild = play('notes.makeRecord', {
    id: guildNoteId,
    into: 'faction',
    description: 'Dock clerks who sell favours',
  })
  const shop = {
    name: 'The Short Weight',
    description: 'A pawnshop behind the beast market',
    systemId: systemId('Onderon'),
  }
  const shopRef = `place:${play('places.create', shop).id}` as const

  const { id } = play('people.create', { name: 'Neebo', description: 'Rodian fence' })
  const neebo = `character:${id}` as const
  play('people.seen', { id, where: `system:${systemId('Takodana')}`, date: '-90d' })
  play('standings.set', {
    ref: neebo,
    attitude: 'friendly',
    reason: 'Tessik got his cousin off Takodana.',
    date: '-90d',
    secret: false,
  })
  play('standings.set', {
    ref: guild.ref,
    attitude: 'friendly',
    reason: 'They always pay on time.',
    date: '-60d',
    secret: false,
  })
  play('standings.set', { ref: guild.ref, attitude: 'unfriendly', reason: 'A detonator went off in their street.' })

  const tie = { date: '-90d', secret: false }
  play('ties.create', { ...tie, kind: 'member', owner: guild.ref, other: neebo, role: 'fence' })
  play('ties.create', { ...tie, kind: 'holding', owner: guild.ref, other: shopRef, role: 'a front' })
  play('ties.create', { ...tie, kind: 'relationship', owner: neebo, other: actor('Tessik'), role: 'old shipmate' })
  play('ties.create', {
    ...tie,
    kind: 'member',
    owner: guild.ref,
    other: actor('Sable'),
    role: 'dock clerk',
    secret: true,
  })

  play('debts.create', { other: { ref: neebo }, amount: 800, reason: 'a forged transponder' })

  const shopName = mentionText({ ref: shopRef, name: shop.name })
  play('notes.create', {
    about: neebo,
    body: `Weighs everything twice, and hums while he does. Works from ${shopName}.`,
  })
  play('log.note', {
    text: `${mentionText({ ref: neebo, name: 'Neebo' })} will hold the shard at ${shopName} for three days.`,
    secret: false,
  })
}
