import './recordTypes'

export { tiesApi } from './procedures'
export { addTie, deleteTiesOf, sameTie, type Tie, tieRows, tiesReferringTo } from './tie'
export { tieParticulars, tieViews } from './views'
