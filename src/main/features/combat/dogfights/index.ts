export { endDogfights, holdInDogfight } from './dogfight'
export { dogfightLines, fireInDogfight } from './firing'
export { dogfightsApi } from './procedures'
