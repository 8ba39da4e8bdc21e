export { deleteRecord, deleting, referrers, renamed } from './changes'
export { listByName, listingInput } from './listing'
export {
  escaped,
  isMentionable,
  linked,
  type Mention,
  mentionText,
  refsIn,
  replaceMentions,
  withMentions,
} from './mentions'
export { nameSearch } from './nameSearch'
export { isOfType, needRecord } from './needRecord'
export { type Particular, particulars } from './particulars'
export {
  idIn,
  lookUp,
  recordAt,
  type RecordDeclaration,
  recordRoutes,
  recordType,
  recordTypes,
  refInput,
  tidyRef,
  typeOf,
} from './recordType'
export { suggestFrom } from './suggestions'
export { idsWithWords, SEARCH_SLOTS } from './wordSearch'
