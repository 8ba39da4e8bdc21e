import { type ReadCtx, type Ref, say } from '../../../core'
import { idIn, type Particular } from '../../campaign/records'
import { isSecret, isWithheld } from '../../campaign/secrets'
import { placeName, type PlaceRow, placeRows, placesIn, systemOfPlace } from './place'

export function placeView(ctx: ReadCtx, place: PlaceRow) {
  const { id, name, description } = place
  const { ref } = placeName(place)
  const system = systemOfPlace(ctx, place)
  return { id, ref, name, description, system, secret: isSecret(ctx, ref), withheld: isWithheld(ctx, ref) }
}

/** A place's system, or a system's places. */
export function placeParticulars(ctx: ReadCtx, ref: Ref): Particular[] {
  if (ref.startsWith('system:'))
    return placesIn(ctx, idIn(ref)).map((place) => ({ label: 'Places', text: say`${placeName(place)}`, onCard: true }))
  const system = ref.startsWith('place:') && systemOfPlace(ctx, placeRows.get(ctx, idIn(ref)))
  return system ? [{ label: 'System', text: say`${system}`, onCard: true }] : []
}
