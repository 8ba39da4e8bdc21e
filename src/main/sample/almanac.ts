import type { Play } from './script'

export function scheduleEvents(play: Play): void {
  const day = (ahead: number, time: string) => `${play('calendar.read', { date: `+${ahead}d` }).day} ${time}`
  play('events.create', {
    name: 'Docking fees at Iziz',
    date: day(4, '09:00'),
    secret: false,
    repeat: { every: 2, unit: 'week' },
    notes: '120 credits, or the harbourmaster clamps the Lantern.',
  })
  const arrival = play('events.create', {
    name: 'Marrow reaches Onderon',
    date: day(6, '22:00'),
    notes: 'He comes on Sable’s word, and starts with whoever bid for the shard.',
  })
  const arrests = play('events.create', { name: 'Marrow arrests the bidders', followsId: arrival.id, after: '4d' })
  play('events.create', {
    name: 'The port of Iziz is sealed',
    followsId: arrests.id,
    after: '2d',
    notes: 'No ship lifts without his seal. Delay his arrival, and this slips too.',
  })
  play('events.create', { name: 'The relic auction', date: day(9, '19:00'), secret: false })
}
