import { plainText } from '../../src/main/core'

/** The players' log as sentences, oldest first. */
export const playersStory = (play, filter = {}) =>
  play('players.log', { limit: 1000, ...filter })
    .map((line) => plainText(line.text))
    .reverse()
