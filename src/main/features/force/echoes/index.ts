export { echoesDue, sendDeathAcross, sendPainAcross } from './echoes'
