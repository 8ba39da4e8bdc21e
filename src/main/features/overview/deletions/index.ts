export { nameDeletedRows } from './names'
