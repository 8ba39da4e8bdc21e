import type { Attitude } from '@main/rules/attitudes'

/** From worst to best. */
export const ATTITUDE_TONES: Record<Attitude, string> = {
  hostile: 'bad',
  unfriendly: 'warn',
  indifferent: '',
  friendly: 'good',
  helpful: 'good',
}

export const ATTITUDES = Object.keys(ATTITUDE_TONES) as Attitude[]
