import { FileText, Flag, MapPin, Presentation, Waypoints } from '@lucide/vue'
import type { Output } from '@/api/types'
import { choicesOf } from '@/ui/choices'

export type NoteKind = Output<'notes.get'>['kind']

export const KINDS = choicesOf<NoteKind>({
  place: 'Place',
  faction: 'Faction',
  plot: 'Plot',
  handout: 'Handout',
  other: 'Other',
})

export const KIND_ICONS = { place: MapPin, faction: Flag, plot: Waypoints, handout: Presentation, other: FileText }
