import { procedures } from '../core'
import type { Workspace } from './workspace'

/** Defines a procedure about the app rather than a campaign. */
export const appProcedure = procedures<'app', Workspace>('app')
