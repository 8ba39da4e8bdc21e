export { beganInFormat1, type Identity, identityOf, peek, updateIdentity } from './identity'
