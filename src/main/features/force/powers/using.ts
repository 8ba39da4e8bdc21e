import type { Ctx } from '../../../core'
import { signed } from '../../../rules/words'
import { type Actor, needAlive, restrictIfHelpless } from '../../cast/actors'
import { characterAt } from '../../cast/characters'
import { targetText } from '../../cast/modifiers'
import type { Listing } from '../catalog'

export function tierText({ tiers, applies }: Listing, tier: Listing['tiers'][number] | undefined): string {
  if (!tier) return tiers.length ? 'It falls short of the first tier.' : ''
  const bonus = tier.bonus && applies ? `${signed(tier.bonus)} to ${targetText(applies)}` : ''
  // The other parts change the game, and have lines of their own.
  const sizes = tier.parts?.flatMap((part) => (part.kind === 'lift' ? part.size : [])) ?? []
  const result = [bonus, ...sizes, tier.text].filter(Boolean).join('; ')
  return `It reaches DC ${tier.dc}${result && `: ${result}`}.`
}

export const isEnhancing = ({ descriptors }: Listing): boolean =>
  descriptors.includes('self-enhancing') || descriptors.includes('other-enhancing')

export function invoker(ctx: Ctx, id: number): Actor {
  const actor = needAlive(characterAt(ctx, id, 'actorId'), 'actorId')
  restrictIfHelpless(ctx, actor)
  return actor
}
