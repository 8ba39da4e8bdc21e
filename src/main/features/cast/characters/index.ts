export { levelled } from './levelling'
export * from './points'
export {
  addCharacter,
  type CharacterDraft,
  characterInput,
  charactersApi,
  editCharacter,
  type CharacterCard,
  characterCardOf,
} from './procedures'
