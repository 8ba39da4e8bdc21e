// The attack roll and the damage, typed as the player calls them out: `17 12`.

export interface CalledRolls {
  /** What the d20 shows, or else the attack's total. */
  face?: number
  total?: number
  damage?: number
  problem?: string
}

/** A number that no d20 shows is a total, and so is one after `=`. */
export function readCalledRolls(typed: string): CalledRolls {
  if (!typed.trim()) return {}
  const [, equals, attack, damage] = /^\s*(=?)\s*([-−]?\d+)(?:[\s,/]+(\d+))?[\s,/]*$/.exec(typed) ?? []
  if (!attack) return { problem: 'Type the d20 and then the damage, such as 17 12.' }
  const rolled = Number(attack.replace('−', '-'))
  const isTotal = equals || rolled < 1 || rolled > 20
  return { [isTotal ? 'total' : 'face']: rolled, damage: damage ? Number(damage) : undefined }
}
