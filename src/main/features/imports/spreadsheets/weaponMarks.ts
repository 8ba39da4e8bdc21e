// A weapon's optional marks, as notes in its cell. One that the sheet leaves to be guessed is not written.
import { isEqual, lowerCase } from 'es-toolkit'
import { AREA_SHAPES, type Attack } from '../../../rules/attacks'
import { RANGE_CLASSES } from '../../../rules/ranges'

const SET_PHRASES: [string, Partial<Attack>][] = [
  ...RANGE_CLASSES.map((range): [string, Partial<Attack>] => [`${lowerCase(range)} range`, { range }]),
  ['no area', { area: null }],
  ['no autofire', { autofire: 'no' }],
  ['can autofire', { autofire: 'able' }],
  ['autofire only', { autofire: 'only' }],
  ['no stun setting', { stun: null }],
  ['light', { light: true }],
  ['not light', { light: false }],
  ['true lightsaber', { lightsaber: true }],
  ['no lightsaber', { lightsaber: false }],
  ['includes nothing', { includes: [] }],
]

export function markIn(note: string): Partial<Attack> | undefined {
  const set = SET_PHRASES.find(([phrase]) => phrase === note.toLowerCase())
  if (set) return set[1]
  const [, first = '', rest = ''] = /^(\w+) (.+)$/.exec(note) ?? []
  const word = first.toLowerCase()
  const shape = AREA_SHAPES.find((each) => each === word)
  if (shape && /^\d+$/.test(rest)) return { area: { shape, squares: Number(rest) } }
  if (word === 'stun') return { stun: rest }
  return word === 'includes' ? { includes: rest.split(' & ') } : undefined
}

export function marksText(attack: Attack): (string | false)[] {
  const { area, stun, includes = [] } = attack
  const holds = (mark: Partial<Attack>) => isEqual({ ...attack, ...mark }, attack)
  return [
    ...SET_PHRASES.map(([phrase, mark]) => holds(mark) && phrase),
    area ? `${area.shape} ${area.squares}` : false,
    stun ? `stun ${stun}` : false,
    includes.length > 0 && `includes ${includes.join(' & ')}`,
  ]
}
