// Reads one block's lines into a sheet.
import { uniq } from 'es-toolkit'
import { ABILITIES, ABILITY_KEYS, USE_THE_FORCE } from '../../rules/skills'
import { listOf } from '../../rules/words'
import { type AttackRead, attacksIn, weaponSystemIn } from './attacks'
import { FIELD_NAMES } from './checks'
import { buildFrom, cleanName, sizeOf } from './heading'
import type { Field, Label } from './labels'
import { has, type Line } from './lines'
import { distinctSkills, namesIn, type SkillRead, skillsIn, suiteIn } from './lists'
import type { Doubt, Draft } from './reading'
import type { Block } from './split'
import { bonusIn, crewIn, drivesIn, namesNavicomputer, scoreIn, speedIn, wholeIn } from './values'

const ARMOR = /\+ ?(\d{1,3}) armou?r|\barmou?r(?: bonus)?:? ?\+? ?(\d{1,3})/i

/** A block's fields, with a record of which were used, so that the rest can be kept as notes. */
class Fields {
  readonly doubts: Doubt[] = []
  /** What is left over of each field or line that was used. */
  readonly used = new Map<Field | Line, string>()
  private readonly all: Field[]

  constructor(readonly lines: Line[]) {
    this.all = lines.flatMap((line) => line.fields)
  }

  under = (...labels: Label[]) => this.all.filter(({ label }) => labels.includes(label))

  textOf = (...labels: Label[]) =>
    this.under(...labels)
      .map(({ value }) => value)
      .join('; ')

  /** The first value under a label. Another that differs is a doubt. */
  one<T>(label: Label, read: (value: string) => T | undefined, field: string = label): T | undefined {
    const values = this.under(label).flatMap((each) => {
      const value = read(each.value)
      const remark = each.value.replace(ARMOR, '').replace(/\([^()]{0,4}(?:flat[- ]?footed|ff):? ?\d*\)|squares?/gi, '')
      if (value !== undefined && !/\p{L}{3}|\d ?\(\d\d/u.test(remark)) this.used.set(each, '')
      return value === undefined ? [] : [value]
    })
    const different = uniq(values)
      .slice(0, 5)
      .map((value) => String(value ?? 'none'))
    if (different.length > 1) {
      const name = { ...FIELD_NAMES, ...ABILITIES }[label as string] ?? label
      this.doubts.push({ field, message: `The source gives ${name} as ${listOf(different)}. The first is used.` })
    }
    return values[0]
  }

  whole = (label: Label) => this.one(label, (value) => wholeIn(value)?.number)

  list<T>(label: Label, read: (value: string) => T[]): T[] {
    return this.under(label).flatMap((each) => {
      const items = read(each.value)
      if (items.length) this.used.set(each, '')
      return items
    })
  }
}

function hitPointsIn(value: string): number | undefined {
  const read = wholeIn(value)
  return read && Math.max(read.number, read.other ?? 0)
}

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
      kind = undefined
      for (const field of line.fields.filter(({ label }) => ['melee', 'ranged', 'weapons'].includes(label))) {
        kind = field.label === 'melee' ? 'melee' : 'ranged'
        const read = attacksIn(field.value, kind)
        attacks.push(...read.slice(0, 100))
        if (read.length || !field.value) fields.used.set(field, '')
      }
    } else if (kind && line.text.length < 160) {
      const read = attacksIn(line.text, kind)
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
    (line) => has(line, 'hyperdrive', 'backup', 'crew', 'otherList') || line.text.length < 30,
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

function unreadOf(line: Line, { used }: Fields): string[] {
  if (used.has(line)) return []
  if (!line.fields.length) return /[\p{L}\d]/u.test(line.text) ? [line.text] : []
  const left = line.fields.map((field) => used.get(field) ?? (field.value && field.text)).filter(Boolean)
  return left.length ? [left.join('; ')] : []
}

export function readBlock({ name = '', preamble, lines, appendix }: Block): Draft {
  // What precedes the heading is read last, so that the block's own values win.
  const fields = new Fields([...lines, ...preamble])
  const buildLine = fields.lines.find((line) => line.build && !line.title) ?? fields.lines.find((line) => line.build)
  const build = buildLine?.build ?? buildFrom(fields.textOf('classes'))
  const titleLine = fields.lines.find((line) => line.title)
  const nameLine = lines.find((line) => cleanName(line.text) === name)
  for (const line of [buildLine, titleLine, nameLine]) if (line) fields.used.set(line, '')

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
    maxHp: fields.one('maxHp', hitPointsIn),
    threshold: fields.whole('threshold'),
    reflex: fields.whole('reflex'),
    fortitude: fields.whole('fortitude'),
    will,
    dr: fields.whole('dr'),
    sr: fields.one('sr', hitPointsIn),
    speed: fields.one('speed', (value) => speedIn(value, ship)),
    baseAttack: fields.one('baseAttack', bonusIn),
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
  const all = [...preamble, ...lines, ...appendix]
  return {
    kind: ship ? 'ship' : 'character',
    name,
    text: all
      .map(({ source }) => source)
      .join('')
      .trim(),
    sheet: { ...shared, ...own },
    suite,
    ...points,
    unread: all.flatMap((line) => unreadOf(line, fields)),
    doubts: fields.doubts,
  }
}
