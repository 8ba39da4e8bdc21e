export { groupOfActor, joinGroup, membersOf, moveToGroup, partyInPlay, timeApart } from './members'
