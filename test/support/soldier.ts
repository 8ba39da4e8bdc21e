export const SOLDIER = {
  party: false,
  secret: false,
  level: 4,
  maxHp: 100,
  threshold: 30,
  reflex: 15,
  fortitude: 15,
  baseAttack: 4,
  grapple: 6,
  abilities: { str: 14, dex: 14, con: 10 },
  attacks: [
    { name: 'Blaster rifle', bonus: 5, damage: '3d8', twoHanded: true },
    { name: 'Axe', kind: 'melee', bonus: 12, damage: '2d10', twoHanded: true },
    { name: 'Frag grenade', bonus: 5, damage: '4d6' },
    { name: 'Repeating blaster', bonus: 5, damage: '3d10' },
    { name: 'Pistol with Rapid Shot', bonus: 3, damage: '4d6' },
  ],
}
