export * from './actor'
export * from './printed'
export {
  actorsApi,
  editActor,
  findActors,
  joined,
  listActors,
  listInput,
  lookUpActor,
  offerToRevealRecruit,
  removing,
  statBlockIn,
  weaponRenamed,
} from './procedures'
export { actors, NATURES, ownerId } from './tables'
