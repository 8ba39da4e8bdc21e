export { priceOf, priceTable, quote } from './prices'
export { pricesApi } from './procedures'
export { PRICES } from './list'
