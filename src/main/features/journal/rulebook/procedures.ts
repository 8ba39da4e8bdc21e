import { z } from 'zod'
import { input, query, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { isSwitchedOff, settingsOf, settingsOnPage } from '../../campaign/settings'
import type { Rule } from './book'
import { matching, ruleCalled } from './finding'

/** The pages as they read in this campaign. */
function pagesOf(ctx: ReadCtx, rules: Rule[]) {
  const chosen = settingsOf(ctx)
  return rules.map(({ id, title, text, where, group, rulings = [], tables }) => ({
    id,
    title,
    text,
    where,
    group,
    rulings,
    settings: settingsOnPage(id),
    off: isSwitchedOff(id, chosen),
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
