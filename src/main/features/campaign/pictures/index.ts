export { formatOf, pictureAt, pictureInput, storePicture } from './storage'
export { freeUnusedPictures, hashesIn } from './unused'
