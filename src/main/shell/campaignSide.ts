// What loads after the window has been asked for: the rules, and all that needs them.
export { answer } from './router'
export { Workspace } from './workspace'
