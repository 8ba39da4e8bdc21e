export { type Darkening, darkSideLocks, isWhollyDark, raiseDarkSide } from './darkSide'
export { addCharacter, type CharacterDraft, characterInput, editCharacter } from './editing'
export { levelled } from './levelling'
export {
  characterAt,
  characterRows,
  forcePointOffer,
  forcePointsOf,
  noForcePoint,
  type Points,
  pointsOf,
  refillDue,
  setForcePointsLeft,
  spendForcePoint,
  vengeancePoints,
} from './points'
export { charactersApi } from './procedures'
export { type CharacterCard, characterCardOf } from './views'
