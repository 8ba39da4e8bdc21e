// A campaign from a stranger is data: whatever was done to the file, it runs no code and reaches no other file.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import Sqlite from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../../src/main/campaign'
import { pictureAt } from '../../../src/main/features/campaign/pictures'
import { newParty, scratchFolder } from '../../support/campaign'

const HASH = 'a'.repeat(64)

/** Changes a campaign's file as another program could, and returns the way to open it. */
function doctored(doctor, { campaign, path } = newParty()) {
  campaign.file.close()
  const sqlite = new Sqlite(path).unsafeMode()
  doctor(sqlite)
  sqlite.close()
  return () => {
    const opened = openCampaign(path)
    onTestFinished(() => opened.file.close())
    return opened
  }
}

const everything = ({ file }) => file.sqlite.serialize()

test.each([
  ['a trigger', `CREATE TRIGGER t AFTER INSERT ON undo_steps BEGIN DELETE FROM notes; END`],
  ['a view in place of a table', `DROP TABLE pictures; CREATE VIEW pictures AS SELECT 1 AS hash, 2 AS bytes`],
  [
    'a trigger that is listed in capitals',
    `CREATE TRIGGER t AFTER INSERT ON undo_steps BEGIN DELETE FROM notes; END;
     PRAGMA writable_schema = ON; UPDATE sqlite_schema SET type = 'TRIGGER' WHERE name = 't'`,
  ],
  [
    'a table whose name is a path, which an archive would take on',
    `CREATE TABLE "../../escaped" (id INTEGER PRIMARY KEY)`,
  ],
])('a file with %s is refused, and left as it is', (_what, sql) => {
  const game = newParty()
  const open = doctored((sqlite) => sqlite.exec(sql), game)
  const before = readFileSync(game.path)
  expect(open).toThrow(/altered by another program/)
  expect(readFileSync(game.path).equals(before)).toBe(true)
})

test('a column’s default cannot load a library, or call a function of the app', () => {
  for (const call of [`load_extension('${join(scratchFolder(), 'library')}')`, `capture(0, 'INSERT')`]) {
    const { file } = doctored((sqlite) =>
      sqlite.exec(`CREATE TABLE odd (id INTEGER PRIMARY KEY, a DEFAULT (${call}))`),
    )()
    expect(() => file.sqlite.exec('INSERT INTO odd DEFAULT VALUES')).toThrow(/unsafe use of/)
  }
})

test('SQLite is built with nothing that lets a table stand for another file', () => {
  const { sqlite } = newParty().campaign.file
  const names = sqlite.prepare('SELECT name FROM pragma_module_list UNION SELECT name FROM pragma_function_list')
  expect(names.pluck().all()).toContain('fts5')
  expect(names.all().filter((name) => /csv|zipfile|fsdir|readfile|writefile|dbpage|^eval$/.test(name))).toEqual([])
})

test.each([
  ['SQL for a table', (attach) => [`notes"; ${attach}; --`, 1, null, {}]],
  ['SQL for a column', (attach) => ['actors', 1, { [`name") = (1); ${attach}; --`]: 1 }, {}]],
  ['the schema', (attach) => ['sqlite_schema', 1, { sql: attach }, null]],
  ['the pictures', () => ['pictures', 1, { hash: HASH, bytes: '<svg/>' }, null]],
  ['the history itself', () => ['undo_steps', 1, null, {}]],
  ['a property of every object', () => ['__proto__', 1, { polluted: 1 }, null]],
])('an undo step that names %s changes nothing', (_what, change) => {
  const other = join(scratchFolder(), 'other.db')
  // Undo plays backwards, so the sound change is made first and has to be rolled back.
  const changes = [change(`ATTACH '${other}' AS other`), ['actors', 1, { name: 'Changed' }, { name: 'Ana' }]]
  const campaign = doctored((sqlite) =>
    sqlite.prepare('UPDATE undo_steps SET changes = ?').run(JSON.stringify(changes)),
  )()
  const before = everything(campaign)
  expect(campaign.callNow('history.undo', {}).message).toContain('The undo history does not fit')
  expect(everything(campaign).equals(before)).toBe(true)
  expect(existsSync(other)).toBe(false)
})

test.each([
  '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
  '<!doctype html><script>alert(1)</script>',
  '%PDF-1.7',
])('a picture that is really %s is never served', (content) => {
  const { file } = doctored((sqlite) =>
    sqlite.prepare('INSERT INTO pictures VALUES (?, ?)').run(HASH, Buffer.from(content)),
  )()
  expect(pictureAt(file, HASH)).toBeUndefined()
})

test('paths, addresses and markup in a campaign stay text, on screen and in every export', async () => {
  const secret = join(scratchFolder(), 'private.png')
  writeFileSync(secret, 'GIF89a for no other eyes')
  const url = pathToFileURL(secret).href
  const script = '</title><script>alert(1)</script><img src=x onerror=alert(1)>'
  const body = `![a](${url}) ![b](${secret}) ![c](picture:../..${secret}) [d](${url}) [e](javascript:alert(1)) <${url}>
    \n![f][g]\n\n[g]: ${url}\n\n![[${secret}]]\n\n<iframe src="${url}"></iframe>\n\n${script}`
  const game = newParty()
  const { id } = game.play('notes.create', { title: 'Bait', body, about: `character:${game.ana}`, secret: false })
  const campaign = doctored((sqlite) => {
    sqlite.prepare('UPDATE actors SET portrait = ?, name = ?, description = ?').run(secret, `../../${script}`, body)
    sqlite.prepare('UPDATE notes SET title = ?').run('../../../escaped')
    sqlite.prepare('UPDATE campaign SET name = ?').run(`../${script}`)
  }, game)()

  const text = campaign.callNow('notes.get', { id }).value.body
  const tree = JSON.stringify(campaign.callNow('notes.render', { text }).value)
  expect(tree).toContain('alert(1)')
  expect(tree).not.toMatch(/"type":"(html|image|link|definition)/)

  const folder = scratchFolder()
  const save = async (name, input) => {
    const reply = await campaign.call(name, input)
    expect(reply).toMatchObject({ status: 'done' })
    return reply.value.path
  }
  const pages = [
    await save('export.save', { format: 'html', audience: 'gm', path: join(folder, 'story.html') }),
    await save('export.sheet', { format: 'html', actorId: game.ana, path: join(folder, 'sheet.html') }),
  ]
  for (const page of pages) {
    const tags = readFileSync(page, 'utf8').match(/<[a-z][^>]*>/g)
    expect(tags.filter((tag) => /^<(script|iframe)|(src|href)="(?!#)/.test(tag))).toEqual([])
  }

  const vault = await save('export.save', { format: 'obsidian', audience: 'gm', path: folder })
  expect(dirname(vault)).toBe(folder)
  expect(readdirSync(folder)).toHaveLength(3)
  const files = readdirSync(vault, { recursive: true }).filter((name) => /\.\w+$/.test(name))
  expect(files).toContain(join('Notes', 'escaped.md'))
  for (const name of files) {
    expect(name).toMatch(/\.md$/)
    expect(readFileSync(join(vault, name), 'utf8')).not.toMatch(/no other eyes|(?<!\\)<(script|iframe|img)|(?<!\\)!\[/)
  }
})
