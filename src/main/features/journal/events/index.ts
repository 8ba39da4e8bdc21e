export { eventNames, eventRows, eventsDue, lookUpEvent, nextPublicEvents } from './events'
export { almanacApi } from './procedures'
