export { type Owed, owed } from './owed'
