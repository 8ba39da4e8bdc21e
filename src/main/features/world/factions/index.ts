export { addFaction, editFaction, factionName, factionNamed } from './faction'
export { factionsApi } from './procedures'
export { factions } from './tables'
