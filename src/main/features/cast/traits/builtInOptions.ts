// What an attacker can choose to do with an attack.
import type { Circumstances, Modifier } from '../modifiers'
import type { TraitDraft } from './trait'

const attack = (value: number, when?: Circumstances): Modifier => ({ to: 'attack', value, when })

const moreDice = (weaponDice: number, type: string): Modifier => ({ to: 'damage', value: 0, weaponDice, type })

const feat = (name: string) => ({ name, needs: name })

const ofFullAttack = { rule: 'O7', lasts: 'next turn', addsAttack: true } as const

export const OPTIONS = {
  charge: {
    name: 'Charge',
    rule: 'O5',
    text: 'They run at least 2 squares straight at the target, and their turn ends with the blow.',
    offered: 'melee',
    modifiers: [
      { ...attack(2), once: true },
      { to: 'reflex', value: -2 },
    ],
    lasts: 'next turn',
  },
  aim: {
    name: 'Aim',
    rule: 'O6',
    text: 'The shot ignores cover, unless it covers an area.',
    offered: 'ranged',
    swifts: 2,
    makes: { aiming: true },
  },
  intoMelee: {
    name: 'Into melee',
    rule: 'O4',
    text: 'The target is next to an ally of the attacker.',
    offered: 'ranged',
    modifiers: [attack(-5)],
    makes: { intoMelee: true },
  },
  autofire: {
    name: 'Autofire',
    rule: 'O10',
    text: 'Ten shots, over an area 2 squares by 2.',
    offered: 'ranged',
    modifiers: [attack(-5)],
    group: 'trigger',
  },
  brace: {
    name: 'Brace',
    rule: 'O10',
    text: 'It steadies a weapon that has only autofire, and helps Burst Fire too.',
    offered: 'ranged',
    swifts: 2,
    modifiers: [attack(3)],
  },
  stun: {
    name: 'Stun setting',
    rule: 'O12',
    text: 'It takes a swift action to switch, and a blaster then reaches 6 squares.',
  },
  twoWeapons: {
    ...ofFullAttack,
    name: 'Two weapons',
    text: 'A full attack, with one more attack by a second weapon or a double weapon’s other end.',
    modifiers: [attack(-10)],
    makes: { twoWeapons: true },
  },
  doubleAttack: {
    ...ofFullAttack,
    ...feat('Double Attack'),
    text: 'A full attack, with one more attack.',
    modifiers: [attack(-5)],
  },
  tripleAttack: {
    ...ofFullAttack,
    ...feat('Triple Attack'),
    text: 'One more attack, on top of Double Attack.',
    modifiers: [attack(-5)],
  },
  rapidShot: {
    ...feat('Rapid Shot'),
    rule: 'G5',
    text: 'Two shots, rolled as one.',
    offered: 'ranged',
    modifiers: [attack(-2), attack(-3, { weak: true }), moreDice(1, 'shot')],
  },
  burstFire: {
    ...feat('Burst Fire'),
    rule: 'G5',
    text: 'Five shots of autofire, all at one target.',
    offered: 'ranged',
    modifiers: [attack(-5), attack(-5, { weak: true }), moreDice(2, 'shot')],
    group: 'trigger',
  },
  rapidStrike: {
    ...feat('Rapid Strike'),
    rule: 'G6',
    text: 'Two blows, rolled as one.',
    offered: 'melee',
    modifiers: [attack(-2), attack(-3, { clumsy: true, light: false }), moreDice(1, 'swing')],
  },
  mightySwing: {
    ...feat('Mighty Swing'),
    rule: 'G6',
    text: 'They wind up for a heavier blow.',
    offered: 'melee',
    swifts: 2,
    modifiers: [moreDice(1, 'swing')],
  },
  powerAttack: {
    ...feat('Power Attack'),
    rule: 'G7',
    text: 'They trade aim for damage, point for point, up to their base attack bonus.',
    offered: 'melee',
    modifiers: [
      attack(-1, { melee: true }),
      { to: 'damage', value: 1, when: { melee: true, vehicle: false } },
      { to: 'damage', value: 1, when: { melee: true, vehicle: false, twoHanded: true } },
    ],
    lasts: 'next turn',
    mostPoints: 50,
  },
  meleeDefense: {
    ...feat('Melee Defense'),
    rule: 'G9',
    text: 'They trade aim for Reflex Defense, point for point, up to 5 and their base attack bonus.',
    offered: 'melee',
    modifiers: [attack(-1), { to: 'reflex', value: 1, type: 'dodge' }],
    lasts: 'next turn',
    mostPoints: 5,
  },
  dodge: {
    ...feat('Dodge'),
    rule: 'G9',
    text: 'The target becomes the one enemy whom they watch most closely.',
    modifiers: [{ to: 'reflex', value: 1, type: 'dodge', when: { chosen: true } }],
    lasts: 'encounter',
  },
} satisfies Record<string, TraitDraft>
