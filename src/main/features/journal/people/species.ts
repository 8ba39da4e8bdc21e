import { escapeRegExp } from 'es-toolkit'
import { type Ctx, input, type ReadCtx } from '../../../core'
import { withoutSecrets } from '../../../rules/secretText'
import { folded } from '../../../rules/words'
import { records } from '../../../store'
import { type Actor, actorRows } from '../../cast/actors'
import { people } from './tables'

const personRows = records(people, 'person')

const COMMON_SPECIES =
  `Aqualish, Besalisk, Bith, Bothan, Cathar, Cerean, Chadra-Fan, Chagrian, Chiss, Clawdite, Dathomirian,
  Devaronian, Droid, Dug, Duros, Ewok, Falleen, Gamorrean, Gand, Geonosian, Gran, Gungan, Human, Hutt, Iktotchi, Ithorian,
  Jawa, Kaleesh, Kaminoan, Kel Dor, Kubaz, Lasat, Miraluka, Mirialan, Mon Calamari, Muun, Nautolan, Neimoidian, Nikto,
  Noghri, Ortolan, Pantoran, Pau’an, Quarren, Rodian, Selkath, Sullustan, Talz, Togruta, Toydarian, Trandoshan, Tusken,
  Twi’lek, Ugnaught, Umbaran, Verpine, Weequay, Wookiee, Zabrak, Zeltron`.split(/,\s+/)

/** The common species, and every other that the GM has given someone. */
export function knownSpecies({ db }: ReadCtx): string[] {
  const given = db.selectDistinct({ species: people.species }).from(people).all()
  return [...new Set([...given.map(({ species }) => species), ...COMMON_SPECIES])].filter(Boolean)
}

const wholeWords = (words: string) => new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(words)}(?![\\p{L}\\p{N}])`, 'iu')

const spaced = (text: string) => ` ${folded(text).replace(/[^\p{L}\p{N}]+/gu, ' ')} `

/** The species that a description such as “old Rodian fence” names first. */
export function speciesIn(description: string, known: readonly string[] = COMMON_SPECIES): string {
  const words = spaced(withoutSecrets(description))
  const found = known.map((species) => ({ species, at: words.indexOf(spaced(species)) })).filter(({ at }) => at >= 0)
  return found.sort((a, b) => a.at - b.at || b.species.length - a.species.length)[0]?.species ?? ''
}

export const speciesOf = (ctx: ReadCtx, { id, description }: Actor): string =>
  personRows.find(ctx, id)?.species ?? speciesIn(description)

function describedAs(description: string, before: string, species: string): string {
  if (!species || spaced(description).includes(spaced(species))) return description
  const corrected = before ? description.replace(wholeWords(before), () => species) : description
  return corrected === description ? `${species} ${description}`.trim() : corrected
}

/** A sheet's description gives the species too, and is what lists show and search finds, so it is kept in step. */
export function setSpecies(ctx: Ctx, actor: Actor, species: string): void {
  const description = describedAs(actor.description, speciesOf(ctx, actor), species)
  if (description.length <= input.LIMITS.line) actorRows.update(ctx, actor.id, { description })
  if (personRows.find(ctx, actor.id)) personRows.update(ctx, actor.id, { species })
  else personRows.add(ctx, { id: actor.id, species })
}
