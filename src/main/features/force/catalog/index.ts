export {
  catalogApi,
  type CatalogKind,
  catalogOf,
  catalogRows,
  delisting,
  type Listing,
  listingAt,
  listingFor,
  listingNamed,
  stockCatalog,
} from './procedures'
export { catalog } from './tables'
