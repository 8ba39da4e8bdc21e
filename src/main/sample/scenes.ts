import { mentionText } from '../features/campaign/records'
import type { Play } from './script'

/** Tonight's run sheet, with its first scene played. */
export function prepareScenes(play: Play): void {
  const sessionId = play('sessions.current', {}).running!.id
  const record = (search: string, type: string) => {
    const { ref, name } = play('notes.mentionable', { search, types: [type] })[0]!
    return { ref, name }
  }
  const neebo = record('Neebo', 'character')
  const sable = record('Sable', 'character')

  const sale = play('scenes.create', {
    sessionId,
    title: 'The buyer',
    text: `${mentionText(neebo)} brings a buyer for the shard, who does not mean to pay.`,
    people: [neebo.ref, record('Short Weight', 'place').ref],
  })
  play('scenes.tick', { id: sale.id })
  play('scenes.create', {
    sessionId,
    title: 'Back to the bay',
    text: `The lamps are out, and ${mentionText(sable)} is sorry for the delay. The hooded figure only watches.`,
    people: [sable.ref],
    encounterId: play('encounters.list', {})[0]!.id,
    credits: 600,
    items: [{ name: 'Medpac', count: 2 }],
  })
  play('scenes.create', {
    sessionId,
    title: 'Tea in the galley',
    text: 'Once they are aboard and patched up, someone opens the tin.',
    handouts: [record('tea tin', 'note').ref],
  })
}
