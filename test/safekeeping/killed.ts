// Plays on from a given turn until it is killed, and acknowledges each turn that was saved.
import { writeSync } from 'node:fs'
import { flushCompileCache } from 'node:module'
import { openCampaign } from '../../src/main/campaign'
import { playTurn, WALL_CLOCK } from './turns'

const campaign = openCampaign(process.argv[2], WALL_CLOCK)
// A killed process never saves its compile cache, and without one each start is slower.
flushCompileCache()
for (let turn = Number(process.argv[3]); ; turn++) {
  playTurn(campaign, turn)
  writeSync(1, `${turn}\n`)
}
