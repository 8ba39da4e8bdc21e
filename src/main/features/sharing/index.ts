// What leaves the GM’s window: the player screen and the exports.
import { exportsApi } from './exports'
import { playersApi } from './players'

export const sharing = {
  procedures: [playersApi, exportsApi],
  handlers: [],
} as const
