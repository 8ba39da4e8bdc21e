import { act } from '@/api/command'
import type { Done, Draft } from '@/api/types'
import { useToasts } from '@/ui/useToasts'

/** Puts a result where the GM is looking, since the live log may be hidden. */
export function announce<T extends Done<unknown> | undefined>(title: string, done: T): T {
  if (done?.story.length) useToasts().show({ title, story: done.story })
  return done
}

export const rollCheck = async (input: Draft<'checks.roll'>) => announce(input.skill, await act('checks.roll', input))
