export { checkHangar } from './hangar'
export { shipyardApi } from './procedures'
