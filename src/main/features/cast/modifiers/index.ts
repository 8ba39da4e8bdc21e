export {
  type Circumstances,
  type HeldModifier,
  linesOf,
  type Modifier,
  modifierSources,
  modifiersTo,
  type Subject,
} from './modifier'
export { shieldCapacity, shieldCharge, wearForRating, wearShields } from './shields'
export { BONUS_TARGETS, bonusTarget, modifierFor, targetOf, targetText } from './targets'
export { trackModifiers } from './track'
