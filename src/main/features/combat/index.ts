// Fights: turns, attacks, stations, ships’ systems and collisions.
import { on } from '../../core'
import { runningFights } from '../campaign/clock'
import { disguises, fightsAround } from '../campaign/log'
import { orderForms } from '../campaign/orders'
import { removing, shieldsToward, weaponRenamed } from '../cast/actors'
import { acting } from '../cast/checks'
import { fightOf } from '../cast/effects'
import { burn, slain, wrecked } from '../cast/harm'
import { disembarked, docking } from '../cast/ships'
import { reaching } from '../force/invoking'
import { copyGear } from '../holdings/gear'
import { jumped } from '../travel/trips'
import { attackOrders, attacksApi, holdInPlace } from './attacks'
import { collisionsApi, crash, driftOn, losePilot } from './collisions'
import { dogfightsApi, endDogfights, holdInDogfight, leaveDogfights } from './dogfights'
import {
  copied,
  disguiseInFight,
  encountersApi,
  fightAround,
  fightOfRecord,
  joinOnLeaving,
  leaveByJump,
  leaveOnDeletion,
  leftFight,
  moving,
  restrictBeyondReach,
  spendAction,
  turnStarted,
} from './encounters'
import { fightsRunning } from './running'
import { copySystems, crashing, keepWeaponSystem, lapseRigs, shieldsFacing, shipSystemsApi } from './shipSystems'
import { treatmentApi } from './treatment'
import { checkHangar, shipyardApi } from './shipyard'
import { keepToTrench, leaveWreck, skimmingApi } from './skimming'
import { stationsApi } from './stations'
import { abandonWreck } from './wrecks'

export const combat = {
  procedures: [
    encountersApi,
    shipSystemsApi,
    treatmentApi,
    collisionsApi,
    shipyardApi,
    stationsApi,
    skimmingApi,
    dogfightsApi,
    attacksApi,
  ],
  handlers: [
    on(runningFights, fightsRunning),
    on(slain, losePilot),
    on(slain, leaveWreck),
    on(slain, leaveDogfights),
    on(leftFight, endDogfights),
    on(moving, holdInDogfight),
    on(wrecked, abandonWreck),
    on(docking, checkHangar),
    on(weaponRenamed, keepWeaponSystem),
    on(fightOf, fightAround),
    on(fightsAround, fightOfRecord),
    on(disguises, disguiseInFight),
    on(acting, spendAction),
    on(jumped, leaveByJump),
    on(disembarked, joinOnLeaving),
    on(copied, copySystems),
    on(copied, copyGear),
    on(turnStarted, keepToTrench),
    on(turnStarted, driftOn),
    on(turnStarted, burn),
    on(moving, holdInPlace),
    on(reaching, restrictBeyondReach),
    on(orderForms, attackOrders),
    on(leftFight, lapseRigs),
    on(shieldsToward, shieldsFacing),
    on(crashing, crash),
    on(removing, leaveOnDeletion),
  ],
} as const
