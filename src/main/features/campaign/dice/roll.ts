import alea from 'seedrandom/lib/alea.js'
import { z } from 'zod'
import { type Ctx, input, type Option } from '../../../core'
import { averageDice, type Notation, readFaces, readNotation } from '../../../rules/dice'
import { inField, Refusal } from '../../../rules/refusal'
import type { RuleId } from '../../../rules/ruleIds'
import { type Line, work, type Working } from '../../../rules/working'
import { records } from '../../../store'
import { type Founding, settingsOf } from '../settings'
import { diceState } from './tables'

const states = records(diceState, 'dice')

export function seedDice(ctx: Ctx, { seed }: Founding): void {
  states.add(ctx, { id: 1, state: alea(seed, { state: true }).state() })
}

function throwDice(ctx: Ctx, sides: readonly number[]): number[] {
  if (ctx.preview) return sides.map(averageDice())
  const random = alea('', { state: states.get(ctx, 1).state })
  const faces = sides.map((size) => Math.floor(random() * size) + 1)
  states.update(ctx, 1, { state: random.state() })
  return faces
}

/** Something that can be added to a roll, at a price. */
export interface Offer extends Option {
  /** Worth stopping for, even where the roll would not be asked for. `inWindow` does not stop the command line. */
  insist?: boolean | 'inWindow'
  /** `rolled` is the total before any offer. */
  take(ctx: Ctx, rolled: number): Line[]
}

export interface RollRequest {
  key: string
  title: string
  detail?: string
  rule?: RuleId
  notation: string | Notation
  byPlayer?: boolean
  /** It is for someone whom nobody is watching, so it is not asked for, whatever the settings say. */
  offScreen?: boolean
  modifiers?: Line[]
  offers?: Offer[]
}

export interface Roll {
  total: number
  /** The face of a lone d20, where it is known. */
  natural: number | undefined
  /** Everything but the dice, which breaks ties (B6). */
  modifier: number
  working: Working
}

const faces = input.several(input.whole(0, 1000))
const total = input.whole(-1_000_000, 1_000_000)

/** `"roll"`, a total, a list of faces, or any of these with more. */
const answer = z.preprocess(
  (given) =>
    given === 'roll'
      ? {}
      : Array.isArray(given)
        ? { faces: given }
        : typeof given === 'number'
          ? { total: given }
          : given,
  z.strictObject(
    {
      faces: faces.optional(),
      total: total.optional(),
      natural: z.literal([1, 20]).optional(),
      lines: input.adjustment.shape.lines,
      offers: z.array(z.string()).default([]),
    },
    'Answer with "roll", a total, or a list of faces.',
  ),
)

function calledOut(notation: Notation, called: number, hasModifiers: boolean): number {
  if (hasModifiers) return called
  if (notation.sides.length === 1 && notation.sides[0] === 100 && called === 0) return 100
  const [least, most] = notation.range
  if (called < least || called > most) throw new Refusal(`${notation.text} comes to between ${least} and ${most}.`)
  return called
}

/** Every roll in the game is made here: rolled from the campaign's seed, or typed in as faces or as a total. */
export function roll(ctx: Ctx, request: RollRequest): Roll {
  const { key, title, detail, rule, modifiers, offers = [] } = request
  const notation = typeof request.notation === 'string' ? readNotation(request.notation) : request.notation
  const { askRolls } = settingsOf(ctx)
  const wanted = ctx.typesDice || askRolls === 'everyone' || (askRolls === 'players' && request.byPlayer)
  const insisting = offers.filter((offer) => offer.insist && !offer.disabled)
  const asked = !request.offScreen && notation.sides.length > 0 && (wanted || insisting.length > 0)
  const skippable = asked && !wanted && insisting.every(({ insist }) => insist === 'inWindow')
  const modifier = modifiers && work(modifiers)
  const options = offers.map(({ value, label, detail, disabled }) => ({ value, label, detail, disabled }))
  const wording = { key, title, detail, rule, assume: 'roll', optional: !asked, ...(skippable && { skippable }) }
  const dice = { notation: notation.text, dice: notation.sides.length, modifier, offers: options }
  const given = ctx.ask({ ...wording, ...dice, type: 'roll' }, answer)

  return inField(key, () => {
    const thrown = () => ctx.recordRoll(key, { notation: notation.text, faces: throwDice(ctx, notation.sides) })
    const typedOrThrown = () => (given.faces ? readFaces(notation, given.faces) : thrown())
    const shown = given.total === undefined ? typedOrThrown() : undefined
    const dice: Line[] = shown
      ? [{ source: `${notation.text}${shown.length ? `: ${shown.join(', ')}` : ''}`, value: notation.total(shown) }]
      : [{ source: 'Total called out', value: calledOut(notation, given.total ?? 0, modifier !== undefined) }]
    const own = [...dice, ...(shown ? (modifiers ?? []) : [])]
    const taken = [...new Set(given.offers)].flatMap((value) => {
      const offer = offers.find((each) => each.value === value)
      if (!offer || offer.disabled) throw new Refusal(offer?.disabled ?? `This roll offers no “${value}”.`)
      return offer.take(ctx, work(own).total)
    })
    const working = work([...own, ...taken], { lines: given.lines })
    const natural = notation.text.replace(/^1/, '') === 'd20' ? (shown?.[0] ?? given.natural) : undefined
    return { total: working.total, natural, modifier: modifier?.total ?? 0, working }
  })
}

/** Reads dice notation, or a plain number, from a field. */
export const readRoll = (typed: string | number, field: string): Notation =>
  inField(field, () => readNotation(String(typed)))
