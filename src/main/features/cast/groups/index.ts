export { groupOfActor, joinGroup, leadOver, membersOf, partyInPlay, regroup, withPassengers } from './members'
