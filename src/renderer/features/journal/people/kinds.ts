export type WorldKind = 'person' | 'faction' | 'place'

export const worldRoute = (kind: WorldKind, id: number): string => `/world?${kind}=${id}`
