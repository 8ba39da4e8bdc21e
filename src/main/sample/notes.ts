import { mentionText } from '../features/campaign/records'
import { peopleTheWorld } from './world'
import type { Play } from './script'

export function writeNotes(play: Play): void {
  const actor = (search: string) => play('actors.find', { search })[0]!
  const system = (search: string) => {
    const { id, name } = play('systems.find', { search })[0]!
    return mentionText({ ref: `system:${id}`, name })
  }
  const cast = (search: string) => mentionText(actor(search))
  const sable = cast('Sable')
  const marrow = cast('Marrow')
  const lantern = cast('Lantern')

  function page(title: string, kind: 'place' | 'faction' | 'plot' | 'handout', tags: string[], ...blocks: string[]) {
    const secret = kind === 'plot' || kind === 'handout'
    const { id } = play('notes.create', { title, kind, tags, secret, body: blocks.join('\n\n') })
    return { id, text: mentionText({ ref: `note:${id}`, name: title }) }
  }

  const library = page(
    'The Library Under the Ash',
    'place',
    ['Jedi', 'ruins'],
    `A reading hall on ${system('Ossus')}, buried to its dome. The ${lantern} made the second way in.`,
    '## What is left',
    '- **The stair:** one person wide, and easy to hold.\n- **The stacks:** glass shelves that ring in the wind.\n- **The well:** dry and very deep. %%The rest of the holocron lies at the bottom.%%',
    `> [!secret]\n> ${marrow} left a probe droid in the stacks. It wakes when a lightsaber is lit.`,
  )
  const guild = page(
    'The Tallymen',
    'faction',
    ['underworld'],
    `Dock clerks from ${system('Takodana')} to ${system('Onderon')}, who lose a manifest for a fee and find it again for a larger one.`,
    '| Favour | Credits |\n| --- | ---: |\n| A berth with no name on it | 200 |\n| An inspection put off for a day | 500 |\n| A look at another ship’s flight plan | 1,500 |',
    '%%They would drown any member who sold to the Empire.%%',
  )
  page(
    'Marrow’s net',
    'plot',
    ['Empire', 'Jedi'],
    `${marrow} wants the enclave more than the crew, and lets them run so that they lead the way.`,
    `- [x] Buy the flight plans from ${sable}\n- [x] Reach ${library.text} first\n- [ ] Learn why Daro went to ${system('Dantooine')}\n- [ ] Close the net`,
  )
  page(
    'A message in the tea tin',
    'handout',
    ['clue'],
    '> Someone asked for your berth number before you had landed. File one course and fly another.\n>\n> Burn this. Keep the tea.',
    '%%Master Quill wrote it. Hand it over when they next open the galley stores.%%',
  )
  play('notes.create', {
    about: actor('Sable').ref,
    tags: ['Empire'],
    body: `Poses as a dock clerk with ${guild.text}: ink on both cuffs, and always sorry for the delay.\n\n> [!secret]\n> Sells the ${lantern}’s flight plans to ${marrow}, who holds a brother’s prison record over the deal.`,
  })
  peopleTheWorld(play, { libraryNoteId: library.id, guildNoteId: guild.id })
}
