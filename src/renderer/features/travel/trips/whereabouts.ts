import type { Whereabouts } from '@main/features/overview/sheets'

export function whereText({ place, trip, carriedBy }: Whereabouts): string {
  if (carriedBy) return `In ${carriedBy.name}’s hangar`
  if (trip) return `${trip.status === 'plotting' ? 'Plotting for' : 'Bound for'} ${trip.to.name}`
  return place ? `At ${place.name}` : 'Nowhere yet'
}
