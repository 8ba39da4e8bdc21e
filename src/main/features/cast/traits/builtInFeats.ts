// The feats and talents that apply by themselves, to whoever has one of that name. Those that are chosen are options.
import type { Circumstances, Modifier } from '../modifiers'
import type { TraitDraft } from './trait'

const attack = (value: number, when: Circumstances): Modifier => ({ to: 'attack', value, when })

const extraStep = (when: Circumstances): Modifier[] => [{ to: 'steps', value: 1, when }]

const aimedShot = extraStep({ melee: false, aiming: true, damaged: true, vehicle: false })

const dualWeaponMastery = (rank: string, value: number): TraitDraft => ({
  name: `Dual Weapon Mastery ${rank}`,
  rule: 'O7',
  text: 'It makes up for some or all of the penalty for two weapons.',
  modifiers: [{ ...attack(value, { twoWeapons: true }), type: 'mastery' }],
})

export const FEATS = {
  dualWeaponMastery1: dualWeaponMastery('I', 5),
  dualWeaponMastery2: dualWeaponMastery('II', 8),
  dualWeaponMastery3: dualWeaponMastery('III', 10),
  pointBlankShot: {
    name: 'Point-Blank Shot',
    rule: 'G2',
    text: 'They shoot better from close by.',
    modifiers: [attack(1, { range: 'pointBlank' }), { to: 'damage', value: 1, when: { range: 'pointBlank' } }],
  },
  preciseShot: {
    name: 'Precise Shot',
    rule: 'G3',
    text: 'It cancels the penalty for firing into melee, or into a dogfight.',
    modifiers: [attack(5, { intoMelee: true })],
  },
  farShot: {
    name: 'Far Shot',
    rule: 'G3',
    text: 'Each range band costs what the one before it would.',
    modifiers: [attack(2, { range: 'short' }), attack(3, { range: 'medium' }), attack(5, { range: 'long' })],
  },
  sniper: { name: 'Sniper', rule: 'G3', text: 'Other creatures give their targets no cover.', marks: ['sniper'] },
  carefulShot: {
    name: 'Careful Shot',
    rule: 'G4',
    text: 'An aimed shot is surer.',
    modifiers: [attack(1, { aiming: true })],
  },
  deadeye: {
    name: 'Deadeye',
    rule: 'G4',
    text: 'An aimed shot does more damage. It does not stack with Rapid Shot or Burst Fire.',
    modifiers: [{ to: 'damage', value: 0, weaponDice: 1, type: 'shot', when: { aiming: true } }],
  },
  mobility: {
    name: 'Mobility',
    rule: 'G9',
    text: 'They are hard to hit as they move past an enemy.',
    modifiers: [{ to: 'reflex', value: 5, type: 'dodge', when: { moving: true } }],
  },
  evasion: {
    name: 'Evasion',
    rule: 'G11',
    text: 'An area attack does half damage on a hit, and none on a miss. It covers a vehicle that they pilot.',
    marks: ['evasion'],
  },
  sneakAttack: {
    name: 'Sneak Attack',
    rule: 'G12',
    text: 'They do more damage to someone who cannot dodge, for each time that they have taken it.',
    modifiers: [{ to: 'damage', value: 0, dice: '1d6', when: { deniedDex: true, close: true } }],
    mostRanks: 10,
  },
  devastatingAttack: {
    name: 'Devastating Attack',
    rule: 'G13',
    text: 'With their chosen weapons, a hit more easily meets the threshold.',
    modifiers: [{ to: 'targetThreshold', value: -5 }],
  },
  penetratingAttack: {
    name: 'Penetrating Attack',
    rule: 'G13',
    text: 'With their chosen weapons, a hit meets less damage reduction.',
    modifiers: [{ to: 'targetDr', value: -5 }],
  },
  dastardlyStrike: {
    name: 'Dastardly Strike',
    rule: 'G14',
    text: 'A hit on someone who cannot dodge moves them down the track.',
    modifiers: extraStep({ deniedDex: true, vehicle: false }),
  },
  huntersMark: {
    name: 'Hunter’s Mark',
    rule: 'G14',
    text: 'An aimed shot that wounds also moves its target down the track.',
    modifiers: aimedShot,
  },
  debilitatingShot: {
    name: 'Debilitating Shot',
    rule: 'G14',
    text: 'An aimed shot that wounds also moves its target down the track.',
    modifiers: aimedShot,
  },
  stunningStrike: {
    name: 'Stunning Strike',
    rule: 'G14',
    text: 'A melee hit that meets the threshold moves its target a further step.',
    modifiers: extraStep({ melee: true, metThreshold: true }),
  },
  uncannyDodge1: {
    name: 'Uncanny Dodge I',
    rule: 'G19',
    text: 'They keep their Dexterity when flat-footed or attacked from hiding, unless they cannot move.',
    marks: ['uncanny'],
  },
  uncannyDodge2: { name: 'Uncanny Dodge II', rule: 'G19', text: 'They cannot be flanked.', prevents: ['flanked'] },
} satisfies Record<string, TraitDraft>
