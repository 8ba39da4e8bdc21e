// Foundry's characters, droids and beasts. One system stores printed totals; the other, the parts they are built from.
import { lowerCase, sum } from 'es-toolkit'
import { attacksIn } from './attacks'
import {
  type ActorRead,
  defensesOf,
  extrasOf,
  impliedSize,
  itemsOf,
  namesOf,
  notStored,
  scoresOf,
  weaponOf,
} from './foundryShared'
import { sizeOf } from './heading'
import { filledAt, isRecord, listAt, numberAt, recordAt, textAt } from './json'
import { distinctSkills, namesIn, skillCalled, type SkillRead, skillsIn } from './lists'

function skillsOf(system: unknown, beast: unknown): SkillRead[] {
  const own = Object.entries(recordAt(system, 'skills')).flatMap(([key, value]): SkillRead[] => {
    const name = skillCalled(lowerCase(key))
    if (typeof value === 'number') return [{ name, trained: true, printed: value }]
    if (!isRecord(value) || value.trained !== true) return []
    return [{ name, trained: true, focus: value.focused === true || value.focus === true }]
  })
  const printed = listAt(beast, 'skills').filter((list) => typeof list === 'string')
  return distinctSkills([...skillsIn(printed.join(', ')).skills, ...own])
}

function classesOf(items: unknown[]): Map<string, number> {
  const classes = new Map<string, number>()
  for (const item of itemsOf(items, 'class')) {
    const levels = listAt(item, 'system.levelsTaken').length || (filledAt(item, 'quantity', 'system.level') ?? 1)
    classes.set(textAt(item, 'name'), (classes.get(textAt(item, 'name')) ?? 0) + levels)
  }
  return classes
}

export function readCharacter(actor: unknown, system: Record<string, unknown>, items: unknown[]): ActorRead {
  // A beast's printed values are kept apart, and its sheet holds defaults in their place.
  const beast = recordAt(actor, 'flags.swse.beastData')
  const classes = classesOf(items)
  const species = [...namesOf(items, 'species'), textAt(system, 'degree')].filter(Boolean).join(' ')
  const type = textAt(actor, 'type')
  const droid = type === 'droid' || system.isDroid === true || /droid|degree/i.test(species)
  const wild = type === 'beast' || classes.has('Beast') || Object.keys(beast).length > 0
  const abilities = scoresOf(system)
  const kind = textAt(system, 'npcProfile.kind')
  const printed = { ...system, ...beast }
  const skills = skillsOf(system, beast)
  const feats = namesOf(items, 'feat')
  const weapons = itemsOf(items, 'weapon')
  const gear = [...namesOf(items, 'item', 'equipment', 'armor', 'weapon'), textAt(system, 'droidSystemText')]
  const spoken = listAt(printed, 'languages').filter((language) => typeof language === 'string')
  const sheet = {
    description: `${species} ${[...classes].map((each) => each.join(' ')).join('/')}`.trim() || undefined,
    nature: droid ? 'droid' : wild ? 'beast' : 'living',
    heroic: classes.size
      ? [...classes.keys()].some((name) => !/heroic|beast/i.test(name))
      : kind
        ? kind === 'heroic'
        : undefined,
    size: sizeOf(
      Object.keys(beast).length ? textAt(beast, 'size') : textAt(system, 'sizeOverride', 'size', 'size.name'),
    ),
    level:
      sum([...classes.values()]) ||
      (filledAt(beast, 'beastLevel', 'cl') ?? filledAt(system, 'level', 'level.value', 'cl')),
    abilities: droid && 'str' in abilities ? { ...abilities, con: null } : abilities,
    maxHp: filledAt(printed, 'hitPoints', 'HP', 'hp.max', 'health.override', 'health.max', 'hp'),
    threshold: filledAt(printed, 'damageThreshold', 'defense.damageThreshold.total', 'derived.damageThreshold'),
    ...defensesOf(printed),
    dr: filledAt(printed, 'damageReduction', 'defense.damageReduction'),
    sr: filledAt(printed, 'shieldRating', 'shields.max'),
    speed: filledAt(printed, 'speed', 'speed.base'),
    baseAttack: numberAt(printed, 'baseAttackBonus') ?? filledAt(printed, 'bab'),
    ...extrasOf(printed),
    languages: [...namesOf(items, 'language'), ...namesIn([...spoken, textAt(printed, 'languages')].join(', '))],
    possessions: gear.filter(Boolean).join(', ') || undefined,
    skills: skills.map((skill) => (feats.includes(`Skill Focus (${skill.name})`) ? { ...skill, focus: true } : skill)),
    attacks: [
      ...(['melee', 'ranged'] as const).flatMap((reach) => [
        ...listAt(system, `attacks.${reach}`).flatMap((weapon) => weaponOf(weapon, reach)),
        ...attacksIn(textAt(beast, reach), reach),
      ]),
      ...weapons.flatMap((weapon) => {
        const group = textAt(weapon, 'system.meleeOrRanged', 'system.subtype', 'system.weaponCategory', 'system.range')
        return weaponOf(weapon, /melee|lightsaber/i.test(`${group} ${textAt(weapon, 'name')}`) ? 'melee' : 'ranged')
      }),
    ],
    feats,
    talents: namesOf(items, 'talent'),
    classAbilities: namesOf(items, 'forcesecret', 'forcetechnique'),
  }
  // An actor that nobody has filled in has 10 defenses, and the threshold and hit points that go with them.
  if (sheet.fortitude === undefined && sheet.threshold === 10) sheet.threshold = undefined
  if (sheet.fortitude === undefined && !('str' in abilities) && (sheet.maxHp ?? 0) <= 10) sheet.maxHp = undefined
  const doubts = notStored(sheet, 'reflex', 'fortitude', 'will', 'threshold')
  if (!sheet.size && (sheet.size = impliedSize(sheet.threshold, sheet.fortitude))) {
    doubts.push({
      field: 'size',
      message: `The file stores no size. Its threshold and Fortitude make it ${sheet.size}.`,
    })
  }
  const suiteOf = (kind: 'power' | 'maneuver', ...types: string[]) =>
    itemsOf(items, ...types).map((item) => ({
      kind,
      name: textAt(item, 'name'),
      copies: Math.max(1, Math.round(filledAt(item, 'quantity', 'system.quantity') ?? 1)),
    }))
  return {
    kind: 'character',
    sheet,
    suite: [...suiteOf('power', 'forcepower'), ...suiteOf('maneuver', 'maneuver', 'starshipmaneuver')],
    darkSide: filledAt(system, 'darkSideScore', 'darkSide.value', 'darkside.value'),
    destinyPoints: filledAt(system, 'destinyPoints.value', 'destinyPoints'),
    unread: [],
    doubts,
  }
}
