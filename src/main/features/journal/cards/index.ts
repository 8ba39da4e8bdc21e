export { cardsApi } from './procedures'
