import { onTestFinished } from 'vitest'
import { openCampaign } from '../../src/main/campaign'
import { valueOf } from '../../src/main/core/reply'
import { Keeper } from '../../src/main/keeping/keeper'
import { newParty } from './campaign'
import { stateOf } from './state'

/** A party whose campaign is kept as the window keeps it. */
export function keptParty(secondFolder = undefined) {
  const game = newParty()
  const warnings = []
  const around = { secondFolder: () => secondFolder, warn: (message) => warnings.push(message), reopened() {} }
  const keeper = new Keeper(game.campaign, around)
  onTestFinished(() => keeper.settled().then(() => keeper.close()))
  const call = async (name, input = {}) => valueOf(await keeper.call(name, input))
  return { ...game, keeper, warnings, call, state: () => stateOf(keeper.campaign) }
}

export function stateAt(path) {
  const campaign = openCampaign(path)
  const state = stateOf(campaign)
  campaign.file.close()
  return state
}
