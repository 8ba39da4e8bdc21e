// F7: hours of practice, a check against tiers, and a day's effect.
import { type Ctx, type Named, say, telling } from '../../../core'
import { REGIMEN_HOURS, tierReached } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { USE_THE_FORCE } from '../../../rules/skills'
import { HOUR } from '../../../rules/time'
import { count } from '../../../rules/words'
import { type Actor, who } from '../../cast/actors'
import { catalogRows, type Listing } from '../catalog'
import { state } from '../../cast/effects'
import { entry } from '../../campaign/log'
import { check } from '../../cast/checks'
import { modifierFor } from '../../cast/modifiers'
import { tierText } from '../powers'

const began = entry<{ who: Named; name: string; hours: number }>('regimen.began', {
  topic: 'force',
  text: ({ who, name, hours }) => say`${who} begins ${count(hours, 'hour')} of practice: ${name}.`,
})

const finished = entry<{ who: Named; name: string; result: string }>('regimen.finished', {
  topic: 'force',
  text: ({ who, name, result }) => say`${who} completes ${name}.${result && ` ${result}`}`,
})

const practising = state('practice', {
  name: 'Practice',
  rule: 'F7',
  about: { rows: catalogRows, whenDeleted: 'ends' },
  onExpiry(ctx, actor, { aboutId }) {
    const listing = catalogRows.get(ctx, aboutId!)
    // Hours later, nobody is watching an NPC finish.
    if (!actor.slain) telling(ctx, { secret: !actor.party }, () => completeRegimen(ctx, actor, listing))
  },
})

const regimen = state('regimen', { name: 'Regimen', rule: 'F7', lasts: { seconds: REGIMEN_HOURS * HOUR } })

export function completeRegimen(ctx: Ctx, actor: Actor, listing: Listing): void {
  const request = {
    key: `F7:${actor.id}`,
    rule: 'F7',
    actor,
    skill: USE_THE_FORCE,
    purpose: `for ${listing.name}`,
  } as const
  const tier = tierReached(listing.tiers, check(ctx, request).total)
  finished(ctx, { who: who(actor), name: listing.name, result: tierText(listing, tier) })
  if (listing.tiers.length && !tier) return
  // One at a time.
  regimen.end(ctx, actor)
  regimen.begin(ctx, actor, {
    label: tier ? `${listing.name} (DC ${tier.dc})` : listing.name,
    modifier: listing.applies ? modifierFor(listing.applies, tier?.bonus ?? 0, 'regimen') : undefined,
  })
}

export function beginRegimen(ctx: Ctx, actor: Actor, listing: Listing): void {
  if (practising.has(ctx, actor)) throw new Refusal(`${actor.name} is already practising.`)
  const hours = listing.hours ?? 1
  const label = `Practice of ${listing.name}`
  practising.begin(ctx, actor, { label, aboutId: listing.id, lasts: { seconds: hours * HOUR } })
  began(ctx, { who: who(actor), name: listing.name, hours })
}
