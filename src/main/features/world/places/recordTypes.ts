import { recordType, suggestFrom } from '../../campaign/records'
import { type PlaceRow, placeRows } from './place'
import { places, PLACES_SLOT } from './tables'

declare module '../../../core/story' {
  interface RecordTypes {
    place: true
  }
}

recordType<PlaceRow>('place', {
  noun: 'Place',
  find: placeRows.find,
  name: (_ctx, place) => place.name,
  standIn: 'somewhere',
  hiddenBy: ({ systemId }) => (systemId ? [`system:${systemId}`] : []),
  route: '/world?place=',
  search: {
    slot: PLACES_SLOT,
    table: 'places',
    columns: ['name', 'description'],
    describe: (place) => ({ text: place.description }),
  },
  suggest: suggestFrom(places),
  page: { folder: 'Places', describe: ({ description }) => ({ text: description }) },
  remove: (ctx, place) => placeRows.remove(ctx, place.id),
})
