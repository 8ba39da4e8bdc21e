export { driftOn, losePilot } from './control'
export { crash } from './impact'
export { collisionsApi } from './procedures'
