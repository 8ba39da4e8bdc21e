export { createSample, SAMPLE_NAME } from './campaign'
