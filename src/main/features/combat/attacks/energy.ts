import { type Attack, isLightsaber } from '../../../rules/attacks'

const SOLID_SHOT = /slug|bow\b|sling|spear|javelin|knife|dagger|frag|\bnet\b|bolas?\b|missile|rocket|dart/i

/** Lightsabers, stun and ion weapons, and whatever shoots something other than a solid shot. */
export const isEnergy = (weapon: Attack): boolean =>
  isLightsaber(weapon) || weapon.type !== 'normal' || (weapon.kind === 'ranged' && !SOLID_SHOT.test(weapon.name))
