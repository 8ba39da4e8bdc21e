import type { Play } from './script'

export function scheduleEvents(_play: Play): void {}
