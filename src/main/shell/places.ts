import { join } from 'node:path'
import { app } from 'electron'
import filenamify from 'filenamify'
import { EXTENSION } from '../store/open'

export const campaignsFolder = (): string => join(app.getPath('documents'), 'Starlane')

export const campaignPath = (folder: string, name: string): string =>
  join(folder, `${filenamify(name, { replacement: '-' })}.${EXTENSION}`)
