// Who answers each event and survey. Handlers of one hook run in the order listed here.
import { followRows } from './features/search'
import { keepGunner } from './features/crew'
import { alsoMentionable, lookUpNote, onRecordRemoved } from './features/notes'
import { keepToTrench } from './features/skimming'
import { crash, driftOn, losePilot } from './features/collisions'
import * as fights from './features/encounters'
import { disguises } from './features/log'
import * as systems from './features/shipSystems'
import { checkHangar } from './features/shipyard'
import * as chains from './features/chains'
import * as powers from './features/powers'
import { delisting, stockCatalog } from './features/catalog'
import { eventNames, eventsDue, lookUpEvent } from './features/almanac'
import { on, rowsChanged } from './core'
import { lookUpActor, removing, weaponRenamed } from './features/actors'
import { chartGalaxy, lookUpPlace } from './features/atlas'
import { chainPartners, collectOwedFeat, eraseBondsOf, featsOwed, lookUpBond, passSympathy } from './features/bonds'
import { startClock } from './features/calendar'
import { founded } from './features/campaign'
import { darkSideLocks, forcePointOffer, levelled, refillDue } from './features/characters'
import { agenda, timePassed } from './features/clock'
import { seedDice } from './features/dice'
import { effectsDue, expired, fightOf } from './features/effects'
import { bystanders, harmed, offerRest, revived, shieldsToward, slain } from './features/harm'
import { bandsDue } from './features/navData'
import { lookUp } from './features/secrets'
import { disembarked, docking, leaveCraftBehind, underWay } from './features/ships'
import { acting, aidTerms, checked, rollOffers } from './features/stats'
import { owed } from './features/table'
import { endWrecksTrip, jumped, legsOwed, lookUpTrip, tripsDue, whyUnderWay } from './features/trips'

export const wiring = [
  on(founded, startClock),
  on(founded, seedDice),
  on(founded, chartGalaxy),
  on(founded, stockCatalog),

  on(agenda, effectsDue),
  on(agenda, refillDue),
  on(agenda, powers.suitesDue),
  on(agenda, chains.trainingsDue),
  on(agenda, bandsDue),
  on(agenda, tripsDue),
  on(agenda, eventsDue),
  on(timePassed, offerRest),
  on(expired, powers.finishPractice),
  on(expired, systems.explodeReactor),

  on(bystanders, chainPartners),
  on(slain, endWrecksTrip),
  on(slain, losePilot),
  on(slain, chains.mournPartner),
  on(harmed, passSympathy),
  on(revived, chains.rejoinPartners),

  on(rollOffers, forcePointOffer),
  on(rollOffers, chains.aidOffers),
  on(aidTerms, chains.chainAidTerms),
  on(checked, powers.restoreOnTwenty),
  on(powers.invoked, chains.perceiveBothWays),
  on(darkSideLocks, chains.spiritLocks),

  on(levelled, collectOwedFeat),
  on(levelled, chains.retrainOnLevel),
  on(underWay, whyUnderWay),

  on(docking, checkHangar),
  on(weaponRenamed, keepGunner),
  on(weaponRenamed, systems.keepWeaponSystem),

  on(fightOf, fights.fightAround),
  on(disguises, fights.disguiseInFight),
  on(acting, fights.spendAction),
  on(jumped, fights.leaveByJump),
  on(disembarked, fights.joinOnLeaving),
  on(fights.copied, systems.copySystems),
  on(fights.turnStarted, keepToTrench),
  on(fights.turnStarted, driftOn),
  on(fights.leftFight, systems.lapseRigs),
  on(shieldsToward, systems.shieldsFacing),
  on(systems.crashing, crash),

  on(removing, fights.leaveOnDeletion),
  on(removing, eraseBondsOf),
  on(removing, onRecordRemoved),
  on(removing, leaveCraftBehind),
  on(delisting, powers.keepKnownPowers),

  on(owed, legsOwed),
  on(owed, featsOwed),
  on(owed, chains.vengeanceOwed),
  on(owed, chains.trainingsOwed),
  on(owed, powers.refundsOwed),

  on(rowsChanged, followRows),
  on(alsoMentionable, eventNames),

  on(lookUp, lookUpActor),
  on(lookUp, lookUpPlace),
  on(lookUp, lookUpTrip),
  on(lookUp, lookUpBond),
  on(lookUp, lookUpNote),
  on(lookUp, fights.lookUpFight),
  on(lookUp, lookUpEvent),
]
