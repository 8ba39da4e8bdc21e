const skills = (bonus, ...names) => names.map((name) => ({ name, printed: bonus }))

export const DUELIST = {
  level: 6,
  maxHp: 60,
  reflex: 20,
  baseAttack: 6,
  abilities: { str: 14, dex: 14 },

  skills: skills(10, 'Use the Force', 'Initiative', 'Pilot', 'Mechanics', 'Use Computer'),
  talents: ['Block', 'Deflect'],
  attacks: [
    { name: 'Saber', kind: 'melee', bonus: 10, damage: '2d8', saber: true },
    { name: 'Rifle', bonus: 8, damage: '3d8', twoHanded: true },
  ],
}

const hull = { abilities: { str: 42, dex: 14, int: 14 }, hyperdrive: 1, navicomputer: true }

export const FIGHTER = {
  ...hull,
  size: 'Gargantuan',
  maxHp: 120,
  threshold: 46,
  reflex: 18,
  sr: 15,
  dr: 10,
  speed: 4,
  armor: 7,
  attacks: [{ name: 'Torpedoes', damage: '9d10x2' }],
}

export const CRUISER = {
  ...hull,
  party: false,
  secret: false,
  size: 'Cruiser',
  maxHp: 2100,
  threshold: 256,
  reflex: 18,
  sr: 150,
  dr: 20,
  speed: 2,
  armor: 16,
  trenches: true,
  shieldsTuned: false,
  crew: 'skilled',
  attacks: [
    { name: 'Turbolasers', bonus: 15, damage: '5d10x5', guns: 5 },
    { name: 'Flak', bonus: 12, damage: '2d10x2', guns: 4, pointDefense: true },
  ],
}
