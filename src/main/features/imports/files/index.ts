export {
  existingInput,
  findFiles,
  type Found,
  pastedInput,
  pathsInput,
  type Problem,
  problemWith,
  readTexts,
  type Source,
  type Tally,
} from './files'
