import type { Play } from './script'

export function writeNotes(_play: Play): void {}
