import { choose, confirm, type Ctx, type Option } from '../../../core'
import type { Attack } from '../../../rules/attacks'
import { HELPLESS } from '../../../rules/harm'
import { folded, signed } from '../../../rules/words'
import { type Actor, actorRows } from '../../cast/actors'
import { postedAt } from '../../cast/crew'
import type { Listing } from '../../force/catalog'
import { invoke, nextReactionPenalty, spendCard, suiteOf } from '../../force/powers'
import { defend, lockTerms, type Reaction, whyNoReaction } from '../../force/reactions'
import type { Shot } from './shot'

export interface Answer {
  reacted: boolean
  negated: boolean
}

/** Rebuke answers only a Force power, and the power Intercept only what is shot or thrown. */
function answersWeapon({ kind, name, descriptors }: Listing, weapon: Attack): boolean {
  if (kind === 'power' && folded(name) === 'rebuke') return false
  if (kind === 'power' && folded(name) === 'intercept' && weapon.kind !== 'ranged') return false
  return descriptors.includes('reaction')
}

/** Offers a target that is hit whatever it can do about it: B9's reactions, and reactive powers or maneuvers. */
export function offerReaction(ctx: Ctx, shot: Shot, target: Actor, attackRoll: number): Answer {
  const flying = target.kind === 'ship'
  const actor = flying ? postedAt(ctx, target, 'pilot') : actorRows.get(ctx, target.id)
  if (!actor || actor.step === HELPLESS) return { reacted: false, negated: false }

  const reaction: Reaction = flying ? 'Vehicular Combat' : shot.weapon.kind === 'ranged' ? 'Deflect' : 'Block'
  const penalty = flying ? 'Pilot' : `Use the Force, at ${signed(nextReactionPenalty(ctx, actor))}`
  const cards = suiteOf(ctx, actor, flying ? 'maneuver' : 'power').filter(
    ({ copies, spent, listing }) => spent < copies && answersWeapon(listing, shot.weapon),
  )
  const options: Option[] = [
    ...(whyNoReaction(ctx, actor, reaction) ? [] : [{ value: reaction, label: reaction, detail: penalty }]),
    ...cards.map(({ catalogId, listing }) => ({ value: `card:${catalogId}`, label: listing.name, detail: penalty })),
  ]
  if (!options.length) return { reacted: false, negated: false }

  const question = {
    key: `B9:react:${target.id}`,
    rule: 'B9',
    title: `${attackRoll} would hit ${target.name}`,
  } as const
  const choice = choose(ctx, {
    ...question,
    options: [...options, { value: 'none', label: 'Take the hit' }],
    assume: 'none',
  })
  if (choice === 'none') return { reacted: false, negated: false }
  if (choice === reaction) {
    return {
      reacted: true,
      negated: defend(ctx, { actor, reaction, attackRoll, ...lockTerms(actor, shot.attacker, shot.weapon) }),
    }
  }
  const catalogId = Number(choice.slice('card:'.length))
  const listing = spendCard(ctx, actor, catalogId, question.key)
  invoke(ctx, actor, listing, { actorId: actor.id, catalogId, reaction: true, unleashed: false })
  const title = `Does ${listing.name} negate the attack?`
  return {
    reacted: true,
    negated: confirm(ctx, { key: `B9:negates:${target.id}`, rule: 'F8', title, yes: 'Yes', no: 'No', assume: false }),
  }
}
