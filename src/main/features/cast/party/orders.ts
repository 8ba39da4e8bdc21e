import type { ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded, listOf } from '../../../rules/words'
import { orderFor, type OrderForm } from '../../campaign/orders'
import { theParty } from '../actors'
import { skillsAmong } from './grid'
import type { partyApi } from './procedures'

const order = orderFor<typeof partyApi>()

const MOST_OFFERED = 4

const TERMS = '[DC] [secret]'

/** The skill of that very name, or else those with a word that begins so. */
function skillsLike(ctx: ReadCtx, typed: string): string[] {
  const all = skillsAmong(theParty(ctx))
  const words = (text: string) => ` ${folded(text).replace(/[()]/g, '')}`
  const exact = all.filter((name) => words(name) === words(typed))
  return exact.length ? exact : all.filter((name) => words(name).includes(words(typed)))
}

export const partyOrders = (): OrderForm[] => [
  {
    verb: 'all',
    hint: `skill ${TERMS}`,
    example: 'all perception 15',
    complete: (ctx, typed) =>
      skillsLike(ctx, typed)
        .slice(0, MOST_OFFERED)
        .map((name) => ({ text: `${name} `, hint: TERMS })),
    read(ctx, words) {
      const open = words.replace(/ (?:in )?secret(?:ly)?\b/i, '').trim()
      const secret = open !== words.trim()
      const [, typed, number] = /^(.+?)(?: (?:dc ?)?(\d+))?$/i.exec(open) ?? []
      if (!typed) throw new Refusal('Give a skill, such as Perception.')
      const skills = skillsLike(ctx, typed).slice(0, MOST_OFFERED)
      if (!skills.length) throw new Refusal(`No skill is called “${typed}”.`)
      const dc = number ? Number(number) : undefined
      const terms = `${number ? `, DC ${dc}` : ''}${secret ? ', in secret' : ''}`
      return {
        orders: skills.map((skill) => order('party.check', { skill, dc, secret }, `Everyone rolls ${skill}${terms}`)),
        doubt: skills.length > 1 ? `“${typed}” fits ${listOf(skills)}. Type more of the skill.` : undefined,
      }
    },
  },
]
