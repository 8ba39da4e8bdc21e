export { treatmentApi } from './procedures'
