export { isTable } from './cells'
export type { KindName } from './kinds'
export { previewTable, spreadsheetsApi } from './procedures'
export type { Layout } from './reading'
