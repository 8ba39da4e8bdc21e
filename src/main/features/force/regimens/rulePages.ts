import { type PagesOf, table } from '../../../core/rulePage'
import { REGIMEN_FEAT, REGIMEN_HOURS } from '../../../rules/force'
import { catalogOf } from '../catalog'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    regimens: 'F7'
  }
}

export const rulePages: PagesOf<'regimens'> = {
  F7: {
    title: 'Regimens',
    text: `Regimens are open without a feat, so a character who took ${REGIMEN_FEAT} is due a refund. The character trains for the listed hours, then rolls Use the Force to find the tier reached. The benefit lasts ${REGIMEN_HOURS} hours, and a character has only one at once. An NPC may enter play with one already running. The table shows this campaign’s catalog.`,
    where: 'The Force panels of a character’s sheet.',
    tables: (ctx) => [
      table(
        ['Regimen', 'Hours', 'Tier DCs'],
        catalogOf(ctx, 'regimen').map(({ name, hours, tiers }) => [
          name,
          hours ?? '–',
          tiers.map(({ dc }) => dc).join(' / ') || '–',
        ]),
      ),
    ],
  },
}
