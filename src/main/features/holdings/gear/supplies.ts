import type { Ctx } from '../../../core'
import { itemKey } from '../../../rules/gear'
import { restrict } from '../../campaign/log'
import { type Actor, who } from '../../cast/actors'
import { stacksCalled } from './item'
import { unpack } from './printed'
import { useUp } from './using'

/** E16: uses up the user's own, or else the party's if they are of it. What nobody has counted never runs out. */
export function useOneIfCounted(ctx: Ctx, user: Actor, name: string): void {
  unpack(ctx, user, itemKey(name))
  const stacks = [...stacksCalled(ctx, who(user), name), ...(user.party ? stacksCalled(ctx, null, name) : [])]
  const item = stacks.find(({ count }) => count)
  if (item) useUp(ctx, item, 1)
  else if (stacks.length) restrict(ctx, 'E16', user.id, `${user.name} has no ${name} left.`)
}
