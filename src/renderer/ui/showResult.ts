import type { Done } from '@/api/types'
import { useToasts } from './useToasts'

/** Puts a result where the GM is looking, since the live log may be hidden. */
export function showResult<T extends Done<unknown> | undefined>(title: string, done: T): T {
  if (done?.story.length) useToasts().show({ title, story: done.story })
  return done
}
