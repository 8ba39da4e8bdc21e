// The campaigns that the GM had open lately.
import { statSync } from 'node:fs'
import { prefer, preferences, type RecentCampaign } from './preferences'

const RECENT_CAMPAIGNS = 8

export const recentAt = (path: string): RecentCampaign | undefined =>
  preferences().recent.find((each) => each.path === path)

/** Moves a campaign to the top of the list. */
export function remember(path: string, changes: Partial<RecentCampaign>): void {
  const others = preferences().recent.filter((each) => each.path !== path)
  prefer({
    recent: [{ path, name: '', route: '/', ...recentAt(path), ...changes }, ...others].slice(0, RECENT_CAMPAIGNS),
  })
}

/** Changes whenever anything writes to the file. */
export function sizeAndTimeOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false })
  return stats && `${stats.size}:${stats.mtimeMs}`
}
