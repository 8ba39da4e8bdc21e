import { onTestFinished } from 'vitest'
import { openCampaign } from '../../src/main/campaign'
import { valueOf } from '../../src/main/core/reply'
import { CampaignGuard } from '../../src/main/safekeeping/guard'
import { newParty } from './campaign'
import { stateOf } from './state'

/** A party whose campaign is kept as the window keeps it. */
export function guardedParty(secondFolder = undefined) {
  const game = newParty()
  return { ...game, ...guarded(game.campaign, { secondFolder }) }
}

export function guarded(campaign, { secondFolder = undefined, recentPaths = [] } = {}) {
  const warnings = []
  const around = {
    secondFolder: () => secondFolder,
    recentPaths: () => recentPaths,
    warn: (message) => warnings.push(message),
    reopened() {},
  }
  const guard = new CampaignGuard(campaign, around)
  onTestFinished(() => guard.settled().then(() => guard.close()))
  const call = async (name, input = {}) => valueOf(await guard.call(name, input))
  return { guard, warnings, call, state: () => stateOf(guard.campaign) }
}

export function stateAt(path) {
  const campaign = openCampaign(path)
  const state = stateOf(campaign)
  campaign.file.close()
  return state
}
