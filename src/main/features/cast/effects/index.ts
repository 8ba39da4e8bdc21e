export * from './effect'
export { effectsApi, readLasting } from './procedures'
export { effects } from './tables'
export * from './targets'
