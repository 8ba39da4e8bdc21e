export const OWNERS = [
  { value: true, label: 'The party’s' },
  { value: false, label: 'An NPC’s' },
]
