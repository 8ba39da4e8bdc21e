import { query } from '../../../core'
import { owed } from '../../campaign/owed'

export const tableApi = {
  'table.owed': query({}, (ctx) => ctx.gather(owed, null)),
}
