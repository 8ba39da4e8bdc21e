export { formatOf, pictureAt, pictureInput, storePicture } from './procedures'
