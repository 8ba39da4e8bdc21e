import { mapValues } from 'es-toolkit'
import type { z } from 'zod'
import { command, input, query } from '../../../core'
import { campaignName, rows, settingsOf } from './campaign'
import type { Setting } from './kinds'
import { SETTING_NAMES, type SettingName, SETTINGS } from './settings'

const anySettings = mapValues(SETTINGS, ({ schema }) => schema.optional()) as {
  [Name in SettingName]: z.ZodOptional<(typeof SETTINGS)[Name]['schema']>
}

export const campaignApi = {
  'campaign.get': query({}, (ctx) => ({ name: campaignName(ctx), settings: settingsOf(ctx) })),

  'campaign.rename': command('Rename the campaign', { name: input.name }, (ctx, { name }) => {
    ctx.step.edits = 'campaign:name'
    rows.update(ctx, 1, { name })
  }),

  'campaign.configure': command('Change a setting', anySettings, (ctx, changes) => {
    rows.update(ctx, 1, { settings: { ...rows.get(ctx, 1).settings, ...changes } })
  }),

  /** Every setting, with what the window needs to draw its control. */
  'settings.list': query({}, (ctx) => {
    const chosen = settingsOf(ctx)
    return SETTING_NAMES.map((name) => {
      const { label, hint, rule, choices, default: usual }: Setting = SETTINGS[name]
      return { name, label, hint, rule, choices, default: usual, value: chosen[name] }
    })
  }),
}
