import { mapKeys } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { plainText } from '../../../src/main/core'
import { newParty } from '../../support/campaign'
import { exported } from '../../support/exported'

/** Neebo fences for the Tallymen, who hold a shop on Home. */
function newWorld() {
  const game = newParty()
  const { play } = game
  const id = play('people.create', { name: 'Neebo', description: 'Rodian fence' }).id
  const guild = `faction:${play('factions.create', { name: 'Tallymen' }).id}`
  const shopId = play('places.create', { name: 'Short Weight', systemId: game.home }).id
  return {
    ...game,
    id,
    neebo: `character:${id}`,
    guild,
    shopId,
    shop: `place:${shopId}`,
    person: () => play('people.get', { id }),
    ties: (ref) => play('ties.list', { ref }).map(({ heading, text }) => `${heading}: ${plainText(text)}`),
    vault: async (audience) =>
      mapKeys(await exported(game, { format: 'obsidian', audience }), (_, path) => path.replace(/^[^/]*\//, '')),
  }
}

describe('an NPC', () => {
  test.each([
    ['npc Greeb, Rodian fence', 'Rodian', 'Rodian fence', null],
    [
      'npc Greeb, old mon calamari pilot, one eye, Friendly',
      'Mon Calamari',
      'old mon calamari pilot, one eye',
      'friendly',
    ],
    ["npc Greeb, Twi'lek dancer", 'Twi’lek', "Twi'lek dancer", null],
    ['npc Greeb, grand vizier', '', 'grand vizier', null],
    ['npc Greeb', '', '', null],
  ])('is made by “%s”, in one undo step', (text, species, description, attitude) => {
    const { play, story } = newParty()
    play('orders.run', { text })
    const [row] = play('people.list', {}).rows
    expect(row).toMatchObject({ name: 'Greeb', description, attitude, party: false, secret: false })
    expect(play('people.get', { id: row.id })).toMatchObject({ species, firstSeen: { session: { number: 1 } } })
    expect(story().at(-1)).toBe('The party meets Greeb.')
    play('history.undo', {})
    expect(play('people.list', {}).total).toBe(0)
  })

  test('is prep, secret and not yet seen, when made between game sessions', () => {
    const { play } = newParty({ session: false })
    expect(play('people.get', play('people.create', { name: 'Greeb' }))).toMatchObject({ secret: true, lastSeen: null })
  })

  test('is not made twice by the same line', () => {
    const { send } = newWorld()
    expect(send('orders.run', { text: 'npc neebo, again' }).message).toBe('Neebo is already in the campaign.')
  })

  test('is found by a corrected species, which later lines know too', () => {
    const { play, id, person } = newWorld()
    play('people.edit', { id, species: 'Xexto' })
    expect(person()).toMatchObject({ species: 'Xexto', description: 'Xexto fence' })
    expect(play('people.list', { search: 'xexto' }).rows).toMatchObject([{ name: 'Neebo' }])
    expect(play('people.get', play('people.create', { name: 'Ody', description: 'a Xexto racer' })).species).toBe(
      'Xexto',
    )
  })

  test('is seen at meetings, in fights and in public lines, but not in secret ones', () => {
    const { play, id, neebo, ana, shop, person } = newWorld()
    const met = person().firstSeen.when.at
    const daysOn = (seen) => (seen.when.at - met) / 86_400
    play('people.seen', { id, where: shop, date: '-30d' })
    play('clock.advance', { by: '1d' })
    play('log.note', { text: `[Neebo](${neebo}) plots.` })
    expect([daysOn(person().firstSeen), daysOn(person().lastSeen)]).toEqual([-30, 0])
    expect(plainText(person().firstSeen.text)).toBe('The party meets Neebo at Short Weight.')
    play('log.note', { text: `[Neebo](${neebo}) waves.`, secret: false })
    expect(daysOn(person().lastSeen)).toBe(1)
    play('clock.advance', { by: '1d' })
    play('encounters.start', play('encounters.create', { name: 'Brawl', actorIds: [ana, id] }))
    play('harm.hit', { targetIds: [id], amount: 1 })
    expect(daysOn(person().lastSeen)).toBe(2)
  })
})

test('a standing changes over time, and can be read on any date', () => {
  const { play, guild, story } = newWorld()
  play('standings.set', { ref: guild, attitude: 'hostile', reason: 'A shipment burned.' })
  play('standings.set', { ref: guild, attitude: 'friendly', date: '-10d' })
  const on = (date) => play('standings.get', { ref: guild, date }).attitude
  expect([on('-11d'), on('-5d'), on(undefined)]).toEqual([null, 'friendly', 'hostile'])
  expect(story().at(-1)).toBe('Tallymen is now hostile toward the party: A shipment burned.')
})

describe('ties', () => {
  test('read from both ends, and stay as history when they end', () => {
    const { play, neebo, guild, shop, ana, ties, story } = newWorld()
    const { id } = play('ties.create', { kind: 'member', owner: guild, other: neebo, role: 'fence' })
    play('ties.create', { kind: 'holding', owner: guild, other: shop })
    play('ties.create', { kind: 'relationship', owner: neebo, other: `character:${ana}`, role: 'rival' })
    expect(ties(guild)).toEqual(['Members: Neebo, fence', 'Holdings: Short Weight'])
    expect(ties(neebo)).toEqual(['Member of: Tallymen, fence', 'Relationships: Ana, rival'])
    expect(ties(`character:${ana}`)).toEqual(['Relationships: Neebo’s rival'])
    play('ties.end', { id })
    expect(story().at(-1)).toBe('Neebo is no longer a member of Tallymen (fence).')
    expect(play('ties.list', { ref: neebo }).at(-1)).toMatchObject({ id, until: 'Selona 1, 2 ABY' })
  })

  test('refuse what makes no sense', () => {
    const { play, send, neebo, guild, shop } = newWorld()
    const refusal = (kind, owner, other, role = '') => send('ties.create', { kind, owner, other, role }).message
    play('ties.create', { kind: 'member', owner: guild, other: neebo })
    expect(refusal('member', guild, neebo)).toBe('Neebo is a member of Tallymen already.')
    expect(refusal('member', guild, shop)).toBe('Choose a character.')
    expect(refusal('holding', guild, neebo)).toBe('Choose a place, a system or a ship.')
    expect(refusal('relationship', neebo, neebo, 'twin')).toBe('Choose someone else.')
    expect(refusal('relationship', neebo, guild)).toMatch(/^Say what they are/)
  })

  test('go with either end, and come back with undo', () => {
    const { play, rows, id, neebo, guild, ties } = newWorld()
    play('ties.create', { kind: 'member', owner: guild, other: neebo })
    play('standings.set', { ref: neebo, attitude: 'helpful' })
    const before = rows()
    play('actors.delete', { id })
    expect([ties(guild), rows(['standings', 'people'])]).toEqual([[], [[], []]])
    play('history.undo', {})
    expect(rows()).toEqual(before)
  })
})

describe('secrets', () => {
  test('a tie and an attitude reach the players, with their log lines, only once revealed', async () => {
    const { play, neebo, guild, vault } = newWorld()
    const tie = play('ties.create', { kind: 'member', owner: guild, other: neebo, role: 'mole' })
    const standing = play('standings.set', { ref: guild, attitude: 'hostile', reason: 'A grudge.' })
    expect(JSON.stringify(await vault('players'))).not.toMatch(/mole|grudge|hostile|Rodian/)
    expect((await vault('gm'))['Factions/Tallymen.md']).toMatch(/GM only.*Neebo.*mole/)
    for (const ref of [`tie:${tie.id}`, `standing:${standing.id}`]) play('secrets.set', { ref, secret: false })
    const pages = await vault('players')
    expect(pages['Factions/Tallymen.md']).toMatch(/hostile.*grudge[^]*Neebo.*mole/)
    expect(pages['Sessions/Session 1.md']).toMatch(/is a member of[^]*grudge/)
  })

  test('T7: the GM’s vault has a page for each event, with its plan, and the players’ has none of it', async () => {
    const { play, neebo, vault } = newWorld()
    const { id } = play('events.create', { name: 'Raid', date: '+5d', notes: `They want [Neebo](${neebo}).` })
    const trial = { name: 'Trial', followsId: id, after: '2d', notes: 'Rigged.', secret: false }
    play('log.note', { text: `Word of the [Trial](event:${play('events.create', trial).id}).` })
    const pages = await vault('gm')
    expect(pages['Start here.md']).toMatch(/Events[^]*Raid[^]*Trial/)
    expect(pages['Events/Raid.md']).toMatch(/They want \[Neebo\][^]*The plan[^]*Events\/Trial.md/)
    expect(pages['Events/Trial.md']).toMatch(/Rigged[^]*Follows[^]*Raid.*by 2 d/)
    expect(JSON.stringify(await vault('players'))).not.toMatch(/Raid|Rigged|Follows|plan/)
  })

  test('a secret system hides its places and their notes, even once it is deleted', async () => {
    const { play, away, vault } = newWorld()
    const { id } = play('places.create', { name: 'Echo Vault', systemId: away })
    play('notes.create', { about: `place:${id}`, title: 'Door', body: 'Knock twice.', secret: false })
    expect(JSON.stringify(await vault('players'))).toMatch(/Knock twice/)
    play('secrets.set', { ref: `system:${away}`, secret: true })
    expect(JSON.stringify(await vault('players'))).not.toMatch(/Echo Vault|Knock twice/)
    play('systems.delete', { id: away })
    expect(play('places.get', { id })).toMatchObject({ system: null, secret: true })
    expect(JSON.stringify(await vault('players'))).not.toMatch(/Echo Vault|Knock twice/)
  })
})

describe('mentions', () => {
  function mentionEverywhere({ play }, mention) {
    const sessionId = 1
    play('notes.create', { title: 'Rumours', body: `A note on ${mention}.` })
    play('sessions.edit', { id: sessionId, prep: `Prep for ${mention}.` })
    play('threads.open', { sessionId, text: `Who pays ${mention}?` })
    play('events.create', { name: 'Handover', date: '+2d', notes: `Meet ${mention}.` })
    play('log.note', { text: `They tail ${mention}.` })
  }

  function mentioners({ play }, ref) {
    const { texts, lines } = play('mentions.list', { ref })
    return [
      ...texts.map(({ what, name, excerpt }) => `${what}: ${excerpt || name}`).sort(),
      ...lines.map(({ text }) => plainText(text)),
    ]
  }

  const everywhere = (name, then = name) => [
    `Event: Meet ${name}.`,
    `Note: A note on ${name}.`,
    `Session: Prep for ${name}.`,
    `Thread: Who pays ${name}?`,
    `They tail ${then}.`,
  ]

  test('in every kind of text are listed, follow a rename, and go with undo', () => {
    const game = newWorld()
    mentionEverywhere(game, `[Neebo](${game.neebo})`)
    game.play('characters.edit', { id: game.id, name: 'Oben' })
    expect(mentioners(game, game.neebo)).toEqual(everywhere('Oben', 'Neebo'))
    for (let step = 0; step < 6; step++) game.play('history.undo', {})
    expect(mentioners(game, game.neebo)).toEqual([])
  })

  test.each(['person', 'place', 'faction'])('of a note lead to the %s that it becomes', (into) => {
    const game = newWorld()
    const { play, rows, neebo } = game
    const { id } = play('notes.create', { title: 'Vanto', body: `Owes [Neebo](${neebo}).` })
    mentionEverywhere(game, `[Vanto](note:${id})`)
    const before = rows()
    const { ref } = play('notes.makeRecord', { id, into })
    expect(mentioners(game, ref)).toEqual(everywhere('Vanto'))
    expect(mentioners(game, `note:${id}`)).toEqual([])
    expect(play('notes.mentionable', { search: 'vanto' })).toMatchObject([{ ref }])
    expect(mentioners(game, neebo)).toEqual(['Note: Owes Neebo.'])
    expect(play('records.card', { ref })).toMatchObject({ name: 'Vanto', secret: true, opening: 'Owes Neebo.' })
    play('history.undo', {})
    expect(rows()).toEqual(before)
    expect(mentioners(game, `note:${id}`)).toEqual(everywhere('Vanto'))
  })

  test('in plain text are links, except inside a secret passage, which stays whole', () => {
    const { play, neebo } = newWorld()
    expect(play('mentions.read', { text: `See [Old](${neebo}). %%Rob [Old](${neebo}).%%` })).toEqual([
      'See ',
      { ref: neebo, name: 'Neebo' },
      '. %%Rob Neebo.%%',
    ])
  })

  test('a card says how things stand now', () => {
    const { play, neebo, guild } = newWorld()
    play('standings.set', { ref: neebo, attitude: 'hostile', date: '-1d' })
    play('standings.set', { ref: neebo, attitude: 'friendly' })
    play('ties.create', { kind: 'member', owner: guild, other: neebo })
    const { description, particulars } = play('records.card', { ref: neebo })
    expect(description).toBe('Rodian fence')
    expect(Object.fromEntries(particulars.map(({ label, texts }) => [label, texts.map(plainText)]))).toMatchObject({
      Attitude: ['friendly from Selona 1, 2 ABY'],
      'Member of': ['Tallymen'],
      'Last seen': ['Selona 1, 2 ABY, session 1'],
    })
  })
})

test('a reworded line keeps a mention of someone whom it already names', () => {
  const { play, neebo } = newWorld()
  const [{ id }] = play('log.list', { about: neebo })
  play('log.edit', { id, wording: `They corner [Neebo](${neebo}), and Neebo bolts.` })
  const named = { ref: neebo, name: 'Neebo' }
  expect(play('log.list', { about: neebo })[0].text).toEqual(['They corner ', named, ', and ', named, ' bolts.'])
})
