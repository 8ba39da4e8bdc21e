export { eventRows, eventsDue, nextPublicEvents } from './events'
export { almanacApi } from './procedures'
export { keepEventDates } from './schedule'
