export { addSession, partyAfter, sessionName, sessionNumbered, sessionsApi } from './procedures'
export { threads } from './tables'
export { threadRows, threadsOf } from './threads'
