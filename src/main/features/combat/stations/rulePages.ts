import { type PagesOf, table } from '../../../core/rulePage'
import { JURY_RIG_DC, POWER_LEVELS, SENSORS, SHIELD_RESTORE, shieldsRestored } from '../../../rules/stations'
import { listOf, signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    stations: 'S1' | 'S2' | 'S3' | 'S4' | 'S5'
  }
}

const where = 'A ship’s Stations tab, on its sheet or on the Encounter screen.'

export const rulePages: PagesOf<'stations'> = {
  S1: {
    title: 'Pilot and gunner',
    where,
    text: 'The pilot flies the ship up to its speed as a move action, fires a weapon of their choice as an attack, and can try a stunt for free, with a Pilot check against a DC that the GM sets. A gunner’s attack fires the weapon at their station.',
  },
  S2: {
    title: 'Sensors',
    where,
    text: `A move action and a DC ${SENSORS.dc} Use Computer check let the operator give ${signed(SENSORS.bonus)} either to the ship’s Reflex Defense or to the attack of one weapon.`,
    rulings: ['The bonus ends when the operator’s next turn comes, and two of the same kind do not add up.'],
  },
  S3: {
    title: 'Shields',
    where,
    text: 'With a move action, the operator either angles the shields or tries a Use Computer check to build them back up.',
    rulings: [
      'Angled shields have twice their SR against one chosen attacker, and half against all others.',
      'Restoring follows the table, or gives a flat amount if you prefer, and never passes the ship’s full SR.',
    ],
    tables: () => [
      table(
        ['Check from', 'SR restored', 'If flat'],
        [0, 1, 2, 3]
          .map((steps) => SHIELD_RESTORE.dc + steps * SHIELD_RESTORE.perOver)
          .map((total) => [total, shieldsRestored(total, true), shieldsRestored(total, false)]),
      ),
    ],
  },
  S4: {
    title: 'Rerouting power',
    where,
    text: 'As a move action, with a Mechanics check against the GM’s DC, the engineer turns a system down or off, and can feed the power saved to another.',
    rulings: [
      `The states of a system are ${listOf(POWER_LEVELS)}.`,
      'The GM decides what a boost does. It is over once the system that gave the power has it back.',
      'An attenuated system gives half: half the speed, half the SR, half a weapon’s damage, or half the sensors’ bonus.',
    ],
  },
  S5: {
    title: 'Jury-rigging',
    where,
    text: `The engineer can patch a noncritical system with a move action at DC ${JURY_RIG_DC}. A full-round action, at the GM’s DC, raises any system by one state, as far as normal. No patch outlasts the encounter, or further damage to that system.`,
    rulings: [
      'A patched hyperdrive lasts through one jump that starts in time, with the higher DC of A6.',
      'The noncritical systems are the sensors and the weapons. The quick patch brings one all the way back to normal.',
    ],
  },
}
