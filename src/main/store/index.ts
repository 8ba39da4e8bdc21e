export { type Db, param, prepared, type Reader, records, rowReader } from './records'
export { flag, id, json, list, prose, type RowChange, type RowImage, tally } from './tables'
