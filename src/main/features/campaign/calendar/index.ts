export * from './moments'
export { calendarApi } from './procedures'
