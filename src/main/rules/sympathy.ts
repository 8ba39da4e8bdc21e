/** C12: phantom pain never knocks anyone out. */
export const SYMPATHY_FLOOR = 4

/** C9: the steps that a partner takes, given the damage that met the victim's threshold. */
export const damageSympathy = (damage: number, partnersThreshold: number, strict: boolean): number =>
  (strict ? damage > partnersThreshold : damage >= partnersThreshold) ? 1 : 0

/** C10: the steps that a partner takes from an effect that did no damage. */
export const debilitationSympathy = (steps: number, test?: { check: number; defense: number }): number =>
  test && test.check >= test.defense ? steps : 1

/** C12. */
export const stepAfterSympathy = (step: number, steps: number): number =>
  Math.max(step, Math.min(SYMPATHY_FLOOR, step + steps))
