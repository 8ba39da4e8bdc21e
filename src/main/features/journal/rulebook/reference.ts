import { query } from '../../../core'
import { PLOTTING } from '../../../rules/astrogation'
import { EMULATION_DCS } from '../../../rules/force'
import { HELPLESS, stepText } from '../../../rules/harm'
import { BANDS } from '../../../rules/navData'
import { REGION_MODIFIERS, REGIONS } from '../../../rules/regions'
import { SIZE_NAMES, sizeText } from '../../../rules/sizes'
import { CREW, type CrewQuality, SKILLS } from '../../../rules/skills'
import { RELATIONS } from '../../force/bonds'
import { BONUS_TARGETS } from '../../cast/modifiers'

/** The game's fixed lists, so that the window holds none of its own. */
const REFERENCE = {
  regions: REGIONS.map((name) => ({ name, modifier: REGION_MODIFIERS[name] })),
  sizes: SIZE_NAMES.map((value) => ({ value, label: sizeText(value) })),
  skills: Object.keys(SKILLS),
  crews: Object.keys(CREW) as CrewQuality[],
  track: Array.from({ length: HELPLESS + 1 }, (_, step) => stepText(step, false)),
  bands: BANDS,
  plotting: PLOTTING,
  emulationDcs: EMULATION_DCS,
  relations: RELATIONS,
  bonusTargets: BONUS_TARGETS,
}

export const referenceApi = {
  'rules.reference': query({}, () => REFERENCE),
}
