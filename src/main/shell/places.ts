import { join } from 'node:path'
import { app } from 'electron'
import filenamify from 'filenamify'
import { procedures } from '../core'
import { EXTENSION } from '../store/open'
import type { Workspace } from './workspace'

/** Defines a procedure about the app rather than a campaign. */
export const appProcedure = procedures<'app', Workspace>('app')

export const campaignsFolder = (): string => join(app.getPath('documents'), 'Starlane')

export const campaignPath = (folder: string, name: string): string =>
  join(folder, `${filenamify(name, { replacement: '-' })}.${EXTENSION}`)
