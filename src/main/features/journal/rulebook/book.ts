// The rule book: the pages of every feature's `rulePages.ts`, in the order of their ids.
import { sortBy } from 'es-toolkit'
import type { RulePage } from '../../../core/rulePage'
import { type GroupLetter, RULE_GROUPS, type RuleId } from '../../../rules/ruleIds'

export interface Rule extends RulePage {
  id: RuleId
  group: string
  /** The feature that runs it, such as `cast/harm`. */
  folder: string
}

const pagesByFile = import.meta.glob<Record<string, RulePage>>('./*/*/rulePages.ts', {
  base: '../..',
  import: 'rulePages',
  eager: true,
})

const gathered = Object.entries(pagesByFile).flatMap(([file, pages]) => {
  const folder = file.split('/').slice(-3, -1).join('/')
  return Object.entries(pages).map(([id, page]): Rule => {
    return { id: id as RuleId, ...page, group: RULE_GROUPS[id[0] as GroupLetter], folder }
  })
})

const groupsPlace = ({ group }: Rule) => Object.values(RULE_GROUPS).indexOf(group)
const numberInGroup = ({ id }: Rule) => Number(id.slice(1))

export const RULES = sortBy(gathered, [groupsPlace, numberInGroup])
