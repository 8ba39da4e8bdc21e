import { eq } from 'drizzle-orm'
import { type Ctx, named, type Named, type ReadCtx, type Ref } from '../../../core'
import { inField, Refusal } from '../../../rules/refusal'
import { count, folded } from '../../../rules/words'
import { records } from '../../../store'
import { runningSession } from '../../campaign/log'
import { idIn, renamed } from '../../campaign/records'
import { isSecret, setSecret } from '../../campaign/secrets'
import { systemAt, systemRows, where } from '../atlas'
import { places } from './tables'

export type PlaceRow = typeof places.$inferSelect

export const placeRows = records(places, 'place')

export const placeName = (place: PlaceRow): Named => named('place', place)

export const placeAt = (ctx: ReadCtx, id: number, field: string): PlaceRow =>
  inField(field, () => placeRows.get(ctx, id))

export function systemOfPlace(ctx: ReadCtx, { systemId }: PlaceRow): Named | null {
  const system = systemRows.find(ctx, systemId)
  return system ? where(system) : null
}

export const placesIn = (ctx: ReadCtx, systemId: number): PlaceRow[] =>
  ctx.db.select().from(places).where(eq(places.systemId, systemId)).orderBy(places.sortName).all()

export const placesNamed = (ctx: ReadCtx, name: string): PlaceRow[] =>
  ctx.db
    .select()
    .from(places)
    .where(eq(places.sortName, folded(name)))
    .all()

/** Every port may have its own Customs House, so a name need only be free within its system. */
function checkPlace(ctx: ReadCtx, name: string, systemId: number | null, ownId?: number): void {
  const system = systemId === null ? undefined : systemAt(ctx, systemId, 'systemId')
  const other = placesNamed(ctx, name).find((each) => each.systemId === systemId && each.id !== ownId)
  if (other) throw new Refusal(`${system?.name ?? 'The campaign'} already has ${other.name}.`, 'name')
}

export interface PlaceDraft {
  name: string
  description?: string
  systemId?: number | null
  secret?: boolean
}

/** As with an NPC, one that is made between game sessions is prep, and starts secret. */
export function addPlace(
  ctx: Ctx,
  { name, description, systemId = null, secret = !runningSession(ctx) }: PlaceDraft,
): PlaceRow {
  checkPlace(ctx, name, systemId)
  const place = placeRows.insert(ctx, { name, sortName: folded(name), description, systemId })
  setSecret(ctx, placeName(place).ref, secret)
  return place
}

export function editPlace(ctx: Ctx, place: PlaceRow, changes: Partial<PlaceDraft>): void {
  const { name = place.name, systemId = place.systemId, description } = changes
  if (name !== place.name || systemId !== place.systemId) checkPlace(ctx, name, systemId, place.id)
  placeRows.update(ctx, place.id, { name, sortName: folded(name), description, systemId })
  if (name !== place.name) ctx.announce(renamed, { ref: placeName(place).ref, from: place.name, to: name })
}

const placesInRecord = (ctx: ReadCtx, ref: Ref) => (ref.startsWith('system:') ? placesIn(ctx, idIn(ref)) : [])

export function placesLyingIn(ctx: ReadCtx, ref: Ref): string[] {
  const { length } = placesInRecord(ctx, ref)
  return length ? [`${count(length, 'place')} in it, kept with no system`] : []
}

/** A deleted system's places are kept, and stay secret if it was what hid them. */
export function releasePlacesIn(ctx: Ctx, { ref }: Named): void {
  for (const place of placesInRecord(ctx, ref)) {
    if (isSecret(ctx, ref)) setSecret(ctx, placeName(place).ref, true)
    placeRows.update(ctx, place.id, { systemId: null })
  }
}
