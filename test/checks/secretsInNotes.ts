import { mentionText } from '../../src/main/features/campaign/records'

const note = (play, fields) => play('notes.create', { title: 'Notice', kind: 'handout', secret: false, ...fields }).id

const spy = (play, name) => `character:${play('characters.create', { name, secret: true }).id}` as const

/** Puts the same text in a public note and in the session's summary. */
function publish(play, body) {
  note(play, { body })
  play('sessions.edit', { id: play('sessions.current', {}).running.id, summary: body })
}

export const NOTE_PLANTINGS = {
  'a secret note': ({ play }, marker) => void note(play, { body: marker, tags: [marker], secret: true }),
  'a secret note’s title, and links to it'({ play }, marker) {
    const id = note(play, { title: marker, secret: true })
    publish(play, `See ${mentionText({ ref: `note:${id}`, name: marker })}.`)
  },
  'secret passages': ({ play }, marker) =>
    publish(play, `Open %%${marker}%%\n\n%%\n# ${marker}\n%%\n\n> [!secret] ${marker}\n> ${marker}\n\nOpen`),
  'an unclosed secret passage': ({ play }, marker) => publish(play, `Open %%and\n\n${marker}`),
  'mentions of a secret character'({ play }, marker) {
    const link = mentionText({ ref: spy(play, marker), name: marker })
    publish(play, `Ask ${link}, or \`${link}\`.`)
  },
  'a mention of a deleted secret character'({ play }, marker) {
    const ref = spy(play, marker)
    publish(play, mentionText({ ref, name: marker }))
    play('actors.delete', { id: Number(ref.split(':')[1]) })
  },
  'a note on a secret record, and links to it'({ play }, marker) {
    const id = note(play, { about: spy(play, 'Spy'), title: marker, body: marker })
    publish(play, mentionText({ ref: `note:${id}`, name: marker }))
  },
  'a note on a deleted secret record'({ play }, marker) {
    const about = spy(play, 'Spy')
    note(play, { about, body: marker })
    play('actors.delete', { id: Number(about.split(':')[1]) })
  },
}
