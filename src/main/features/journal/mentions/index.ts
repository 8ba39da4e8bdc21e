export { idsOfLinesMentioning } from './finding'
export { mentionsApi } from './procedures'
export { redirectMentions } from './redirecting'
