// Ready-made ships and foes.
import { z } from 'zod'
import builtIn from '../../../../../resources/presets.json'
import { command, type Ctx, input, query } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { sizeText } from '../../../rules/sizes'
import { type Actor, actorRows, joined, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { addCharacter, characterInput } from '../../cast/characters'
import { copiesInput, encounterRows, enlistCopies, entranceInput } from '../encounters'
import { addShip, shipInput } from '../../cast/ships'

const titled = { key: z.string(), name: input.name }
const ships = z.array(z.strictObject({ ...shipInput, ...titled }))
const characters = z.array(z.strictObject({ ...characterInput, ...titled }))

const presets = () => [
  ...ships.parse(builtIn.ships).map((block) => ({ ...block, kind: 'ship' as const })),
  ...characters.parse(builtIn.characters).map((block) => ({ ...block, kind: 'character' as const })),
]

function addPreset(ctx: Ctx, key: string, secret?: boolean): Actor {
  const preset = presets().find((each) => each.key === key)
  if (!preset) throw new Refusal('Choose a ship or a foe.', 'key')
  ctx.step.about = preset.name
  if (preset.kind === 'character') return addCharacter(ctx, { ...preset, secret })
  const size = preset.size === 'Corvette' && !settingsOf(ctx).corvettes ? 'Frigate' : preset.size
  return addShip(ctx, { ...preset, size, secret })
}

export const presetsApi = {
  'presets.list': query({}, () =>
    presets().map(({ key, kind, name, description, size, level, challengeLevel, maxHp, reflex, sr, attacks = [] }) => ({
      key,
      kind,
      name,
      description,
      challengeLevel,
      maxHp,
      reflex,
      sr,
      rank: kind === 'ship' && size ? sizeText(size) : `Level ${level}`,
      weapons: attacks.map(({ name, damage }) => `${name} ${damage}`),
    })),
  ),

  'presets.add': command('Add', { key: input.line }, (ctx, { key }) => {
    const actor = addPreset(ctx, key)
    joined(ctx, { who: who(actor) })
    return { id: actor.id, ref: who(actor).ref }
  }),

  'presets.enlist': command(
    'Add to the encounter',
    { encounterId: input.id, key: input.line, copies: copiesInput.default(1), ...entranceInput },
    (ctx, { encounterId, key, copies, ...entrance }) => {
      // The original is there only to be copied.
      const original = addPreset(ctx, key, false)
      enlistCopies(ctx, encounterRows.get(ctx, encounterId), original, copies, entrance)
      actorRows.remove(ctx, original.id)
    },
  ),
}
