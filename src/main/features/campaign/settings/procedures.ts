import { z } from 'zod'
import { command, type Ctx, event, input, query, type ReadCtx } from '../../../core'
import { DEFAULT_SETTINGS, type Settings, type Switch } from '../../../rules/settings'
import { records } from '../../../store'
import { campaign } from './tables'

const rows = records(campaign, 'campaign')

export const campaignName = (ctx: ReadCtx): string => rows.get(ctx, 1).name

export const settingsOf = (ctx: ReadCtx): Settings => ({ ...DEFAULT_SETTINGS, ...rows.get(ctx, 1).settings })

export interface Founding {
  name: string
  seed: string
  date?: string | number
}

/** A new file is being filled. */
export const founded = event<Founding>('founded')

export function foundCampaign(ctx: Ctx, founding: Founding): void {
  rows.add(ctx, { id: 1, name: founding.name, settings: {} })
  ctx.announce(founded, founding)
}

const switches = Object.entries(DEFAULT_SETTINGS).filter(([, value]) => typeof value === 'boolean')

const settingsInput = z
  .object({
    ...(Object.fromEntries(switches.map(([key]) => [key, z.boolean()])) as Record<Switch, z.ZodBoolean>),
    askRolls: z.enum(['players', 'everyone', 'nobody']),
    baseTime: z.enum(['chart', 'dice']),
    refillHour: input.whole(0, 23),
  } satisfies Record<keyof Settings, z.ZodType>)
  .partial()

export const campaignApi = {
  'campaign.get': query({}, (ctx) => ({ name: campaignName(ctx), settings: settingsOf(ctx) })),

  'campaign.rename': command('Rename the campaign', { name: input.name }, (ctx, { name }) => {
    ctx.step.edits = 'campaign:name'
    rows.update(ctx, 1, { name })
  }),

  'campaign.configure': command('Change a setting', settingsInput.shape, (ctx, changes) => {
    rows.update(ctx, 1, { settings: { ...rows.get(ctx, 1).settings, ...changes } })
  }),
}
