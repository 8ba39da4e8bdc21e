// The people and ships of the sample campaign.
import type { Api, InputOf } from '../api'

type Character = InputOf<Api['characters.create']>
type Ship = InputOf<Api['ships.create']>

const scores = (str: number, dex: number, con: number | null, int: number, wis: number, cha: number) => ({
  abilities: { str, dex, con, int, wis, cha },
})

const defenses = (reflex: number, fortitude: number, will: number) => ({ reflex, fortitude, will })

/** A star marks Skill Focus. */
const trained = (...names: string[]) => ({
  skills: names.map((name) => ({ name: name.replace('*', ''), trained: true, focus: name.endsWith('*') })),
})

const saber = (bonus: number, damage: string) =>
  ({ name: 'Lightsaber', kind: 'melee', bonus, damage, saber: true }) as const

export const CHARACTERS = {
  kira: {
    name: 'Kira Vantrell',
    languages: ['Basic', 'High Galactic'],
    description: 'Human Jedi 7 / Jedi Knight 1',
    level: 8,
    maxHp: 84,
    speed: 6,
    baseAttack: 8,
    ...scores(13, 16, 12, 11, 14, 16),
    ...defenses(23, 21, 22),
    ...trained('Acrobatics', 'Initiative', 'Perception', 'Use the Force*'),
    feats: ['Force Sensitivity', 'Force Training', 'Weapon Finesse', 'Force Boon'],
    talents: ['Block', 'Deflect', 'Force Focus'],
    attacks: [saber(12, '2d8+8')],
    spheres: [{ name: 'Telekinesis', talents: ['Finesse'] }],
  },
  daro: {
    name: 'Daro Sehl',
    languages: ['Basic', 'Ryl'],
    description: 'Mirialan Jedi 7',
    level: 7,
    maxHp: 68,
    speed: 6,
    baseAttack: 7,
    ...scores(12, 14, 12, 13, 17, 14),
    ...defenses(20, 19, 21),
    ...trained('Perception', 'Pilot', 'Treat Injury', 'Use the Force'),
    feats: ['Force Sensitivity', 'Force Training', 'Vehicular Combat'],
    talents: ['Deflect', 'Force Perception', 'Visions'],
    attacks: [saber(9, '2d8+4')],
  },
  tessik: {
    name: 'Tessik Oru',
    languages: ['Basic', 'Durese', 'Huttese'],
    description: 'Duros Scoundrel 5 / Scout 2',
    level: 7,
    maxHp: 52,
    speed: 6,
    baseAttack: 4,
    ...scores(9, 18, 11, 16, 12, 13),
    ...defenses(23, 18, 19),
    ...trained('Astrogation*', 'Deception', 'Initiative', 'Pilot*', 'Use Computer'),
    feats: ['Point Blank Shot', 'Last-Moment Shot', 'Vehicular Combat', 'Starship Tactics'],
    talents: ['Spacehound', 'Starship Raider', 'Born Leader'],
    attacks: [{ name: 'Blaster carbine', bonus: 9, damage: '3d8+3', twoHanded: true }],
  },
  bolt: {
    name: 'B0-LT “Bolt”',
    languages: ['Basic', 'Binary'],
    description: 'Second-degree droid, Soldier 6',
    nature: 'droid',
    level: 6,
    maxHp: 61,
    speed: 6,
    baseAttack: 6,
    dr: 2,
    ...scores(16, 12, null, 17, 10, 8),
    ...defenses(19, 21, 16),
    ...trained('Mechanics*', 'Perception', 'Use Computer'),
    feats: ['Tech Specialist', 'Toughness'],
    attacks: [{ name: 'Grasping claw', kind: 'natural', bonus: 9, damage: '1d6+6' }],
  },
  ondra: {
    name: 'Master Ondra Quill',
    description: 'Cerean Jedi 7 / Jedi Knight 5',
    party: false,
    secret: false,
    level: 12,
    maxHp: 104,
    speed: 6,
    baseAttack: 12,
    ...scores(10, 12, 11, 16, 19, 16),
    ...defenses(25, 24, 28),
    ...trained('Knowledge (galactic lore)', 'Perception', 'Use the Force*'),
    feats: ['Force Sensitivity', 'Force Training'],
    talents: ['Block', 'Deflect', 'Equilibrium'],
    classAbilities: ['Force Point Recovery', 'Improved Telepathy'],
    attacks: [saber(14, '2d8+6')],
  },
  vesh: {
    name: 'Inquisitor Vesh Marrow',
    description: 'Human Jedi 7 / Sith Apprentice 3',
    party: false,
    secret: false,
    level: 10,
    maxHp: 98,
    speed: 6,
    baseAttack: 10,
    ...scores(16, 14, 14, 12, 13, 16),
    ...defenses(24, 24, 23),
    ...trained('Deception', 'Initiative', 'Use the Force'),
    feats: ['Force Sensitivity', 'Force Training', 'Power Attack'],
    talents: ['Block', 'Deflect', 'Dark Presence'],
    attacks: [saber(14, '2d8+11')],
  },
  informer: {
    name: 'Sable, the informer',
    description: 'Bothan Noble 6',
    party: false,
    secret: true,
    level: 6,
    maxHp: 36,
    ...defenses(19, 16, 21),
  },
} satisfies Record<string, Character>

/** Each power, with its copies. */
export const SUITES = {
  kira: { 'Battle Strike': 2, Surge: 1, 'Move Object': 1, 'Negate Energy': 1 },
  daro: { Farseeing: 1, 'Vital Transfer': 2, Valor: 1, 'Mind Trick': 1 },
  ondra: { Farseeing: 1, Rebuke: 2, 'Sever Force': 1, Enlighten: 1 },
  vesh: { 'Dark Rage': 1, 'Force Lightning': 1, 'Force Grip': 2 },
}

export const SHIPS = {
  lantern: {
    name: 'Ember Lantern',
    description: 'Refitted light freighter',
    size: 'Colossal',
    maxHp: 130,
    threshold: 76,
    reflex: 14,
    fortitude: 26,
    dr: 15,
    sr: 20,
    speed: 3,
    hyperdrive: 1,
    backup: 10,
    navicomputer: true,
    abilities: { str: 42, dex: 14, int: 16 },
    attacks: [{ name: 'Dorsal laser turret', damage: '4d10x2' }],
  },
  wren: {
    name: 'Grey Wren',
    description: 'Two-seat courier',
    size: 'Gargantuan',
    maxHp: 80,
    threshold: 43,
    reflex: 17,
    fortitude: 23,
    dr: 10,
    sr: 10,
    speed: 4,
    hyperdrive: 2,
    astromech: true,
    abilities: { str: 36, dex: 20, int: 14 },
    attacks: [{ name: 'Twin lasers', damage: '5d10x2' }],
  },
} satisfies Record<string, Ship>
