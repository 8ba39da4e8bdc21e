import { once, partition } from 'es-toolkit'
import { z } from 'zod'
import { input, query, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { settingsOf } from '../../campaign/settings'
import { ASTROGATION } from './astrogation'
import { BASE } from './base'
import { CORVETTES, UNDER_SHIELDS } from './capitalShips'
import { CHAINS } from './chains'
import { COLLISIONS } from './collisions'
import { FORCE_POINTS, FORCE_USE } from './force'
import type { Rule } from './page'
import { STATIONS } from './stations'
import { TIME } from './time'

const GROUPS = [
  BASE,
  TIME,
  ASTROGATION,
  FORCE_USE,
  FORCE_POINTS,
  CHAINS,
  STATIONS,
  CORVETTES,
  UNDER_SHIELDS,
  COLLISIONS,
]

const RULES = GROUPS.flatMap(({ name, rules }) => rules.map((rule) => ({ ...rule, group: name })))

const wholeText = ({ text, rulings = [] }: Rule): string =>
  [text, ...rulings.map((ruling) => `Ruling: ${ruling}`)].join('\n\n')

const ruleCalled = (id: string) => RULES.find((rule) => folded(rule.id) === folded(id))

const searchTexts = once(() =>
  RULES.map((rule) => ` ${folded(`${rule.id} ${rule.group} ${rule.title} ${wholeText(rule)}`).replace(/[(“]/g, ' ')}`),
)

/** An id finds its rule alone. Otherwise every word must begin one of the rule's. */
function matching(search: string) {
  const named = ruleCalled(search)
  if (named) return [named]
  const words = folded(search).split(' ')
  return RULES.filter((_, index) => words.every((word) => searchTexts()[index]?.includes(` ${word}`)))
}

/** Those with a word in their title come first. */
export function rulesMatching(search: string): { id: string; title: string }[] {
  const [word = ''] = folded(search).split(' ')
  return partition(matching(search), ({ title }) => folded(title).includes(word))
    .flat()
    .map(({ id, title }) => ({ id, title }))
}

function pagesOf(ctx: ReadCtx, rules: typeof RULES) {
  const chosen = settingsOf(ctx)
  return rules.map(({ switchedBy, settings = [], rulings = [], tables, ...rule }) => ({
    ...rule,
    rulings,
    settings: switchedBy ? [switchedBy, ...settings] : settings,
    off: switchedBy ? !chosen[switchedBy] : false,
    tables: tables?.(ctx) ?? [],
  }))
}

export const rulebookApi = {
  'rules.list': query({ search: input.line.default('') }, (ctx, { search }) => pagesOf(ctx, matching(search))),

  'rules.get': query({ id: z.string('Name a rule, such as A3.') }, (ctx, { id }) => {
    const rule = ruleCalled(id)
    if (!rule) throw new Refusal('There is no such rule.', 'id')
    return pagesOf(ctx, [rule])[0]!
  }),
}
