export { abandonWreck, getClear } from './abandon'
