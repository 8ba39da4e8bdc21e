export { actorNamed, type Existing, existingInput, imported, type Tally } from './existing'
export {
  findFiles,
  type Found,
  pastedInput,
  pathsInput,
  type Problem,
  problemWith,
  readTexts,
  type Source,
} from './files'
export { keepingReplaced, keepInNote, keepOnRecord, keepReplaced } from './keptText'
export { endsInPassage, joinTexts, masked, passagesIn, splitOutsidePassages } from './passages'
