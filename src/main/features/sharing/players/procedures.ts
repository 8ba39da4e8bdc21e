// The one projection. Player windows and players' exports receive these types and nothing else.
import { playersQuery } from '../../../core'
import { logFilter, playersLines } from '../../campaign/log'
import { screenApi } from './screen'

export const playersApi = {
  ...screenApi,

  'players.log': playersQuery(logFilter, playersLines),
}
