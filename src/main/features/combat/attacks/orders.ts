import { union } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { doubtAbout, MOST_OFFERED, orderFor, type OrderForm } from '../../campaign/orders'
import { type Actor, livingNamed } from '../../cast/actors'
import { weaponsInHand } from '../../cast/checks'
import { armedWith, keepsDistance, pilotFires } from './arms'
import { usualOptions } from './options'
import type { attacksApi } from './procedures'

const order = orderFor<typeof attacksApi>()

const LINE = /^(.+?) attacks (.+?)(?: with (.+))?$/i

function needNamed(ctx: ReadCtx, name: string): [Actor, ...Actor[]] {
  const [best, ...others] = livingNamed(ctx, name)
  if (!best) throw new Refusal(`Nobody in play is named “${name}”.`)
  return [best, ...others]
}

/** An order for each weapon that could be meant, the first on the sheet first. */
function readAttack(ctx: ReadCtx, line: string) {
  const [, attackerName, targetName, weaponName = ''] = LINE.exec(line) ?? []
  if (!attackerName || !targetName) throw new Refusal('Say who attacks whom, as in “trooper 2 attacks kira”.')
  const attackers = needNamed(ctx, attackerName)
  const targets = needNamed(ctx, targetName)
  const [attacker] = attackers
  const [target] = targets
  const inHandFirst = union(weaponsInHand(ctx, attacker), attacker.attacks)
  const weapons = inHandFirst.filter(({ name }) => folded(name).includes(folded(weaponName)))
  if (!weapons.length) throw new Refusal(`${attacker.name} has no weapon${weaponName && ` named “${weaponName}”`}.`)
  const byPilot = pilotFires(ctx, attacker)
  const range = keepsDistance(ctx, attacker, target) ? undefined : 'pointBlank'
  const orders = weapons.slice(0, MOST_OFFERED).map((weapon) => {
    const options = usualOptions(ctx, armedWith(ctx, attacker, weapon, byPilot))
    const given = { attackerId: attacker.id, weapon: weapon.name, byPilot, range, options } as const
    return order(
      'attacks.make',
      { ...given, targetIds: [target.id] },
      `${attacker.name} attacks ${target.name} with ${weapon.name}`,
    )
  })
  return { orders, doubt: doubtAbout(attackerName, attackers) ?? doubtAbout(targetName, targets) }
}

export const attackOrders = (ctx: ReadCtx): OrderForm[] => [
  {
    verb: 'attack',
    hint: 'name attacks name [with a weapon]',
    example: 'trooper 2 attacks kira',
    // A search for “pirate attacks on Ryloth” is no order.
    standsAlone(line) {
      const [, attacker, target] = LINE.exec(line) ?? []
      return Boolean(attacker && target && livingNamed(ctx, attacker).length && livingNamed(ctx, target).length)
    },
    read: readAttack,
  },
]
