export const ROLES = [
  { value: true, label: 'PC' },
  { value: false, label: 'NPC' },
]

export const NATURES = ['living', 'droid', 'beast'] as const
