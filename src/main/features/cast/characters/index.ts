export { addCharacter, type CharacterDraft, characterInput, editCharacter } from './editing'
export { levelled } from './levelling'
export {
  characterAt,
  characterRows,
  darkSideLocks,
  forcePointOffer,
  forcePointsOf,
  noForcePoint,
  type Points,
  pointsOf,
  raiseDarkSide,
  refillDue,
  setForcePointsLeft,
  spendForcePoint,
} from './points'
export { charactersApi } from './procedures'
export { type CharacterCard, characterCardOf } from './views'
