export { vaultsApi } from './procedures'
