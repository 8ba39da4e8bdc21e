import type { PagesOf } from '../../../core/rulePage'
import { priceTable } from '../prices'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    shipCosts: 'E3' | 'E4' | 'E5' | 'E6'
  }
}

const RUNNING_COSTS = 'Running costs on the Holdings screen'

export const rulePages: PagesOf<'shipCosts'> = {
  E3: {
    title: 'Docking',
    text: 'A berth is paid by the day. Storage is cheaper, but a stored ship takes 8 hours to make ready.',
    rulings: [
      'Each of the party’s ships pays for every midnight that finds it at a system, from when you switch this on. A craft in a hangar pays nothing.',
      'You can mark a ship as stored, or as lying somewhere free, until its next jump. Advance the clock yourself for the 8 hours.',
    ],
    where: `${RUNNING_COSTS}.`,
    tables: priceTable('E3'),
  },
  E4: {
    title: 'Fuel',
    text: 'A ship burns a unit of fuel for each jump, each day at sublight, and each hour of combat or of flight in atmosphere. A unit costs a hundred times more for each size above Colossal.',
    rulings: [
      'Fuel is paid for as it is burnt. A midnight in deep space is a day at sublight. For the hours, use Buy a unit.',
      'A Corvette pays as a Frigate does.',
    ],
    where: `${RUNNING_COSTS}, and the planner.`,
    tables: priceTable('E4'),
  },
  E5: {
    title: 'Consumables',
    text: 'Restocking costs so much for each person and each day.',
    rulings: [
      'Each midnight in hyperspace or deep space uses a day of stores. In port, the crew eats ashore.',
      'Stores last 60 days unless you give a ship another figure. They feed the living aboard, or the ship’s crew if that is more.',
    ],
    where: `${RUNNING_COSTS}, the planner, and Owed on the Table.`,
    tables: priceTable('E5'),
  },
  E6: {
    title: 'Maintenance',
    text: 'A ship needs maintenance after so many jumps. While that is overdue, roll twice for system damage. At 0 hit points, that is a d20: up to 10, nothing; 11 to 15, the ship counts as used; and 16 to 20 destroy, in order, its sensors and comms, weapons, hyperdrive, sublight drive or life support, which leaves 2d12 hours.',
    rulings: [
      'Starlane counts the jumps, and says when maintenance is due. System damage is optional, and yours to roll.',
    ],
    where: `${RUNNING_COSTS}, the planner, and Owed on the Table.`,
    tables: priceTable('E6'),
  },
}
