import type { Play } from './script'

/** The Lantern's stations, and a fight that is ready to start. */
export function prepareAmbush(
  play: Play,
  { lantern, tessik, bolt, vesh }: Record<'lantern' | 'tessik' | 'bolt' | 'vesh', number>,
): void {
  play('crew.post', { shipId: lantern, station: 'pilot', actorId: tessik })
  play('crew.post', { shipId: lantern, station: 'engineer', actorId: bolt })

  const { id } = play('encounters.create', { name: 'Ambush in Docking Bay 9', withParty: true })
  const away = play('encounters.get', { id }).order.filter(({ actor }) => actor.aboardId !== lantern)
  for (const combatant of away) play('combatants.remove', { id: combatant.id })
  const thug = play('characters.create', {
    name: 'Dock thug',
    description: 'Nonheroic 4',
    party: false,
    heroic: false,
    level: 4,
    maxHp: 14,
    reflex: 13,
    fortitude: 12,
    will: 10,
    speed: 6,
    skills: [{ name: 'Initiative', printed: 3 }],
    attacks: [{ name: 'Blaster pistol', bonus: 5, damage: '3d6' }],
  })
  play('encounters.add', { id, actorIds: [thug.id], copies: 4 })
  play('encounters.add', { id, actorIds: [vesh], alias: 'A hooded figure', hidden: true })
}
