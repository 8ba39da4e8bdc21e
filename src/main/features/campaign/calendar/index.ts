export { calendarChanged } from './editing'
export * from './moments'
export { calendarApi } from './procedures'
