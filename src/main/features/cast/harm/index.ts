export * from './harm'
export { harmApi } from './procedures'
export { heal, moveUp, offerRest, recover } from './recovery'
export { type Move, moveText } from './story'
