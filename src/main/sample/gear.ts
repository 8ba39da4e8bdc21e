import type { Play } from './script'

type Crew = Record<'kira' | 'daro' | 'tessik' | 'lantern', number>

export function fitOutTheCrew(play: Play, { kira, daro, tessik, lantern }: Crew): void {
  const medpacs = play('gear.add', { name: 'Medpac', count: 5, cost: 100, kg: 1 })
  play('gear.give', { id: medpacs.id, to: `character:${kira}`, count: 2 })
  play('gear.add', { keeper: `character:${daro}`, name: 'Holocron shard', kg: 0.1, notes: 'It shows only Ossus.' })
  const grenades = { name: 'Frag grenade', count: 3, cost: 200, kg: 0.5, damage: '4d6', inHand: true }
  play('gear.add', { keeper: `character:${tessik}`, ...grenades })
  const keeper = `ship:${lantern}`
  play('gear.setCapacity', { shipId: lantern, tons: 80 })
  play('gear.add', { keeper, name: 'Crate of Takodana tea', count: 120, cost: 40, kg: 250, goods: true })
  play('gear.add', { keeper, name: 'Homing beacon', notes: 'Sable left it behind the galley wall.', secret: true })
}
