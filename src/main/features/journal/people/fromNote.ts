// A note that turns out to be about a person, a place or a faction.
import { type Ctx, type Named } from '../../../core'
import { idIn } from '../../campaign/records'
import { isWithheld, setSecret } from '../../campaign/secrets'
import { joined, who } from '../../cast/actors'
import { addFaction, factionName } from '../../world/factions'
import { addPlace, placeName } from '../../world/places'
import { redirectMentions } from '../mentions'
import { noteRows } from '../notes'
import { addNpc } from './person'

export interface Becoming {
  id: number
  into: 'person' | 'place' | 'faction'
  name?: string
  description?: string
  systemId?: number | null
}

/** The note goes on the new record, with its text and the links in it. Whatever linked to it links to the record. */
export function makeRecordOfNote(ctx: Ctx, { id, into, description, ...given }: Becoming): Named {
  const note = noteRows.get(ctx, id)
  const draft = { name: given.name ?? note.title, description, secret: isWithheld(ctx, `note:${id}`) }
  const ownSystemId = note.about?.startsWith('system:') ? idIn(note.about) : null
  const makers = {
    person: () => who(addNpc(ctx, draft)),
    place: () =>
      placeName(addPlace(ctx, { ...draft, systemId: given.systemId === undefined ? ownSystemId : given.systemId })),
    faction: () => factionName(addFaction(ctx, draft)),
  }
  const record = makers[into]()
  if (into === 'person') joined(ctx, { who: record })
  // It may have been hidden only by the record that it is leaving.
  setSecret(ctx, `note:${id}`, draft.secret)
  noteRows.update(ctx, id, { about: record.ref })
  redirectMentions(ctx, `note:${id}`, record.ref)
  return record
}
