export { isSecret, lookUp, recordAt, refInput, secretIn, secretsApi, setSecret } from './procedures'
export { secrets } from './tables'
