import { Ghost, Link, Link2, Unlink } from '@lucide/vue'
import type { Link as BondLink } from '@main/features/force/bonds'

export const LINK_LOOKS = {
  bond: { name: 'Bond', icon: Link2, tone: '' },
  chain: { name: 'Chain', icon: Link, tone: 'accent' },
  spirit: { name: 'Spirit', icon: Ghost, tone: 'good' },
  hollow: { name: 'Hollow', icon: Unlink, tone: 'warn' },
  ended: { name: 'Ended', icon: Unlink, tone: '' },
}

export function kindOf({ chain, state }: Pick<BondLink, 'chain' | 'state'>): keyof typeof LINK_LOOKS {
  if (state === 'living') return chain ? 'chain' : 'bond'
  return state === 'spirit' ? 'spirit' : chain ? 'hollow' : 'ended'
}
