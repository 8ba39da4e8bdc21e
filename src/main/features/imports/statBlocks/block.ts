// Reads one block's lines into a sheet.
import { partition } from 'es-toolkit'
import { ABILITY_KEYS, USE_THE_FORCE } from '../../../rules/skills'
import { type AttackRead, attacksIn, weaponSystemIn } from './attacks'
import { FIELD_NAMES } from './checks'
import { ARMOR, Fields } from './fields'
import { buildFrom, cleanName, sizeOf } from './heading'
import { has, type Line } from './lines'
import { distinctSkills, namesIn, type SkillRead, skillsIn, suiteIn } from './lists'
import type { Doubt, Draft } from './reading'
import type { Block } from './split'
import { bonusIn, crewIn, drivesIn, maximumIn, namesNavicomputer, scoreIn, speedIn, wholeIn } from './values'

function readSkills(fields: Fields): SkillRead[] {
  const listed = fields.under('skills').flatMap((field) => {
    const { skills, rest } = skillsIn(field.value)
    fields.used.set(field, rest.length ? `Skills: ${rest.join(', ')}` : '')
    return skills
  })
  const force = /^\((?:use the force|utf):? ?([^()]*)\)/i.exec(fields.textOf('powers'))?.[1]
  const elsewhere = [
    { name: 'Initiative', trained: false, printed: fields.one('initiative', bonusIn, 'skills') },
    { name: 'Perception', trained: false, printed: fields.one('perception', bonusIn, 'skills') },
    { name: USE_THE_FORCE, trained: true, printed: bonusIn(force ?? '') },
  ]
  return distinctSkills([...listed, ...elsewhere.filter(({ printed }) => printed !== undefined)])
}

const FLAT_FOOTED = /(?:flat[- ]?footed|\bff):? ?(\d{1,3})|(?<![\d+-])(\d{1,3}) (?:flat[- ]?footed|ff\b)/i

/** It has a label of its own, or stands in brackets after Reflex. */
function readFlatFooted(fields: Fields): number | undefined {
  const bracket = /\(.*/.exec(fields.textOf('reflex'))?.[0] ?? ''
  const number = FLAT_FOOTED.exec(bracket)?.slice(1).find(Boolean)
  return fields.whole('flatFooted') ?? (number ? Number(number) : undefined)
}

/** `2 unassigned` is no language, and is kept as a note. */
function readLanguages(fields: Fields): string[] {
  return fields.under('languages').flatMap((field) => {
    const [counted, named] = partition(namesIn(field.value), (name) => /^\d|unassigned/i.test(name))
    fields.used.set(field, counted.length ? `Languages: ${counted.join(', ')}` : '')
    return named
  })
}

function readAttacks(fields: Fields, ship: boolean): AttackRead[] {
  const attacks: AttackRead[] = []
  let above: Line | undefined
  /** The kind of the list of attacks that an unlabelled line would continue. */
  let kind: 'melee' | 'ranged' | undefined
  for (const line of fields.lines.filter(({ text }) => text)) {
    const system = weaponSystemIn(line.text, above?.text ?? '')
    if (system && (ship || !line.fields.length)) {
      attacks.push(system.attack)
      fields.used.set(line, '')
      if (system.namedAbove) fields.used.set(above!, '')
    } else if (line.fields.length) {
      // Attacks follow speed, and some authors leave them unlabelled.
      kind = has(line, 'speed') ? (ship ? 'ranged' : 'melee') : undefined
      for (const field of line.fields.filter(({ label }) => ['melee', 'ranged', 'weapons'].includes(label))) {
        kind = field.label === 'melee' ? 'melee' : 'ranged'
        const read = attacksIn(field.value, kind)
        attacks.push(...read.slice(0, 100))
        // Dice beyond those read are another mode or an extra effect.
        if (!field.value || (read.length && read.length >= field.value.split(/\dd\d/).length - 1))
          fields.used.set(field, '')
      }
    } else if (kind && line.text.length < 160) {
      const read = attacksIn(
        line.text,
        /blaster|pistol|rifle|grenade/i.test(line.text)
          ? 'ranged'
          : /baton|vibro|saber/i.test(line.text)
            ? 'melee'
            : kind,
      )
      attacks.push(...read)
      if (read.length) fields.used.set(line, '')
    }
    above = line
  }
  return attacks
}

function readFittings(fields: Fields) {
  const driveText = fields
    .under('hyperdrive', 'backup')
    .map(({ label, value }) => (label === 'backup' ? `backup ${value}` : value))
  const hyperdrive = fields.one('hyperdrive', (value) => drivesIn(value).hyperdrive)
  const { backup } = drivesIn(driveText.join('; '))
  if (hyperdrive === undefined && /^(?!no|n\/a|-)./i.test(fields.textOf('hyperdrive'))) {
    fields.doubts.push({ field: 'hyperdrive', message: 'The hyperdrive’s rating could not be read.' })
  }
  if (backup === undefined && /back[- ]?up(?![ :]*no)/i.test(driveText.join().replace(/no back/gi, ''))) {
    fields.doubts.push({ field: 'backup', message: 'The backup hyperdrive’s rating could not be read.' })
  }
  const short = fields.lines.filter(
    (line) => has(line, 'hyperdrive', 'backup', 'crew', 'possessions', 'otherList') || line.text.length < 30,
  )
  const aids = short.map(({ text }) => text).join('; ')
  const navicomputer = namesNavicomputer(aids)
  const astromech = /astromech/i.test(aids)
  const defenses = fields.lines.filter(
    (line) => has(line, 'reflex', 'fortitude') || /^(?:\+\d+ )?armou?r/i.test(line.text),
  )
  const armor = ARMOR.exec(defenses.map(({ text }) => text).join('; '))
  const crew = wholeIn(fields.textOf('crew'))
  return {
    hyperdrive,
    backup,
    ...((navicomputer || astromech) && { navicomputer, astromech }),
    armor: armor ? Number(armor[1] ?? armor[2]) : undefined,
    crew: crewIn(fields.textOf('crew')),
    complement: crew && !/^(?:[.,]\d| million)/i.test(crew.rest) ? crew.number : undefined,
  }
}

/** A sheet may well lack these, so only a mention elsewhere shows that one was missed. */
const MENTIONS = {
  dr: /\b(?:dr|damage reduction):? ?[1-9]/i,
  sr: /\b(?:sr|shield rating):? ?[1-9]/i,
  hyperdrive: /\bhyperdrive[ :,(]{1,3}(?:class |x ?)[\d.]|\b(?:class |x ?)[\d.]{1,4} hyperdrive/i,
}

function mentioned(lines: Line[], sheet: Record<string, unknown>): Doubt[] {
  return Object.entries(MENTIONS).flatMap(([field, mention]) => {
    if (!(field in sheet) || sheet[field] !== undefined) return []
    const line = lines.find(({ text, fields }) => (fields.length || text.length < 80) && mention.test(text))
    if (!line) return []
    const at = line.text.search(mention)
    const words = line.text.slice(Math.max(0, at - 30), at + 30)
    return { field, message: `No ${FIELD_NAMES[field] ?? field} is set, but the source has “${words}”.` }
  })
}

function unreadOf(line: Line, { used }: Fields): string[] {
  if (used.has(line)) return []
  if (!line.fields.length) return /[\p{L}\d]/u.test(line.text) ? [line.text] : []
  const left = line.fields.map((field) => used.get(field) ?? (field.value && field.text)).filter(Boolean)
  return left.length ? [left.join('; ')] : []
}

export function readBlock({ name = '', guessed, preamble, lines, appendix }: Block): Draft {
  // What precedes the heading is read last, so that the block's own values win.
  const fields = new Fields([...lines, ...preamble])
  const buildLine = fields.lines.find((line) => line.build && !line.title) ?? fields.lines.find((line) => line.build)
  const build = buildLine?.build ?? buildFrom(fields.textOf('classes'))
  const titleLine = fields.lines.find((line) => line.title)
  const nameLine = lines.find((line) => cleanName(line.text) === name)
  for (const line of [buildLine, titleLine, nameLine]) if (line) fields.used.set(line, '')

  if (guessed) fields.doubts.push({ field: 'name', message: 'The name is a guess from the lines above the block.' })

  const will = fields.whole('will')
  const crewed = fields.under('crew', 'hyperdrive', 'hold').length > 0
  const ship = build.vehicle ? crewed || will === undefined : crewed && will === undefined && !build.level
  const challenge = titleLine?.title?.challenge ?? fields.whole('challenge')
  const scores = ABILITY_KEYS.map((key) => [key, fields.one(key, scoreIn, 'abilities')] as const)
  const shared = {
    description: build.description || undefined,
    size: build.size ?? sizeOf(fields.textOf('size')),
    level: build.level ?? fields.whole('level') ?? (challenge === undefined ? undefined : Math.max(1, challenge)),
    abilities: Object.fromEntries(scores.filter(([, score]) => score !== undefined)),
    maxHp: fields.one('maxHp', maximumIn),
    threshold: fields.whole('threshold'),
    reflex: fields.whole('reflex'),
    fortitude: fields.whole('fortitude'),
    will,
    dr: fields.whole('dr'),
    sr: fields.one('sr', maximumIn),
    speed: fields.one('speed', (value) => speedIn(value, ship)),
    baseAttack: fields.one('baseAttack', bonusIn),
    grapple: fields.one('grapple', bonusIn),
    flatFooted: readFlatFooted(fields),
    challengeLevel: challenge,
    languages: readLanguages(fields),
    possessions: fields.list('possessions', (value) => (value ? [value] : [])).join('; ') || undefined,
    skills: readSkills(fields),
    attacks: readAttacks(fields, ship),
    feats: fields.list('feats', namesIn),
    talents: fields.list('talents', namesIn),
  }
  const own = ship
    ? readFittings(fields)
    : { nature: build.nature, heroic: build.heroic, classAbilities: fields.list('classAbilities', namesIn) }
  const points = { darkSide: fields.whole('darkSide'), destinyPoints: fields.whole('destinyPoints') }
  const suite = [
    ...fields.list('powers', (value) => suiteIn(value, 'power')),
    ...fields.list('maneuvers', (value) => suiteIn(value, 'maneuver')),
  ]
  const sheet = { ...shared, ...own }
  const all = [...preamble, ...lines, ...appendix]
  return {
    kind: ship ? 'ship' : 'character',
    name,
    text: all
      .map(({ source }) => source)
      .join('')
      .trim(),
    sheet,
    suite,
    ...points,
    unread: all.flatMap((line) => unreadOf(line, fields)),
    doubts: [...fields.doubts, ...mentioned(lines, sheet)],
  }
}
