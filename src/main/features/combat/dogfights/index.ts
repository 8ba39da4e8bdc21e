export { endDogfights, holdInDogfight, leaveDogfights } from './dogfight'
export { dogfightLines, fireInDogfight } from './firing'
export { dogfightsApi } from './procedures'
