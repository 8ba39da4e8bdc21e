import type { CatalogKind } from '@main/features/force/catalog'

export const CATALOGS: Record<CatalogKind, string> = {
  power: 'Powers',
  maneuver: 'Maneuvers',
  regimen: 'Regimens',
  sphere: 'Spheres',
}

export const isCatalogKind = (name = ''): name is CatalogKind => Object.hasOwn(CATALOGS, name)

export const entryRoute = (kind: CatalogKind, id: number): string => `/rules/${kind}?entry=${id}`
