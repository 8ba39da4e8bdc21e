export {
  type CatalogKind,
  catalogOf,
  catalogRows,
  delisting,
  type Listing,
  listingAt,
  listingFor,
  listingNamed,
  stockCatalog,
} from './listings'
export { catalogApi } from './procedures'
export { catalog } from './tables'
