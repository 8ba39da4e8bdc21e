export * from './agenda'
export { clockApi, passTime } from './procedures'
