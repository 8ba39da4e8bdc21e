import './recordTypes'

export * from './actor'
export * from './printed'
export {
  actorsApi,
  editActor,
  findActors,
  joined,
  listActors,
  listInput,
  offerToRevealRecruit,
  statBlockIn,
  weaponRenamed,
} from './procedures'
export { actors, NATURES, ownerId } from './tables'
export { shieldRating, shieldsOf, shieldsToward } from './shields'
