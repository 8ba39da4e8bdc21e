import { type PagesOf, table } from '../../../core/rulePage'
import { AVOIDING, DESTRUCTION, HEADINGS, RAMMING_SPEEDS, STRIKES } from '../../../rules/collisions'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    collisions: 'K1' | 'K2' | 'K3' | 'K4' | 'K5' | 'K6' | 'K7'
  }
}

const where = 'The pilot’s station, on a ship’s Stations tab or on the Encounter screen.'

function speedText(upTo: number, above?: number): string {
  if (above === undefined) return `1 to ${upTo}`
  return upTo === Infinity ? `Over ${above}` : `Over ${above}, up to ${upTo}`
}

export const rulePages: PagesOf<'collisions'> = {
  K1: {
    title: 'Out of control',
    where,
    text: 'With nobody at the controls, a vehicle makes its last straight move again when its pilot’s turn comes. After that, a civilian model halts, lands and calls for help by beacon. A military model keeps going until someone takes over or it crashes.',
    rulings: ['A ship in a fight goes out of control by itself when its pilot is helpless or killed.'],
  },
  K2: {
    title: 'Avoiding a collision',
    where,
    text: `When two vehicles are about to meet by mistake, both pilots try a DC ${AVOIDING.dc} Pilot check, with a further ${AVOIDING.notYetMoved} for one who has yet to move and is not flat-footed. One success is enough. If both fail, each vehicle takes the whole damage.`,
    rulings: [
      'Against a hazard that nobody steers, the one pilot makes the same check alone.',
      'The vehicle that moves into the other has no bonus, unless the GM ticks it.',
    ],
  },
  K3: {
    title: 'Collision damage',
    where,
    text: 'The size and Strength of the moving vehicle set the damage, and the angle of the impact scales it. Shields, DR and the threshold then work as for any hit (B2).',
    rulings: ['Strength means the modifier, not the score.', 'The damage is rolled once, for both vehicles.'],
    tables: () => [
      table(
        ['Mover', 'Damage'],
        Object.entries(DESTRUCTION).map(([size, { dice, times }]) => [
          size,
          times === 1 ? `${dice}d10 + Str` : `(${dice}d10 + Str) × ${times}`,
        ]),
      ),
      table(
        ['Angle', 'Damage'],
        [
          ['Head-on', `×${HEADINGS.headOn}`],
          ['Across', `×${HEADINGS.across}`],
          ['The same way', `×${HEADINGS.sameWay}`],
        ],
      ),
    ],
  },
  K4: {
    title: 'Ramming',
    where,
    text: 'The two pilots roll Pilot against each other, and a tie goes to the rammer. The shields meet first: the weaker SR, after any angling, is taken from both ships. Then the hulls collide.',
    rulings: [
      'Whatever SR remains still soaks up damage.',
      'The ram itself spends no action: it is the end of a move.',
      'Angled or attenuated shields lose the same share of their full rating as of the rating that faced the other ship.',
    ],
  },
  K5: {
    title: 'Kinds of strike',
    where,
    text: 'The rammer chooses how hard to hit. A kamikaze run deals at least the rammer’s maximum hit points and destroys the rammer, unless the target is smaller: then the rammer’s damage is half the hit points that the target had beforehand. Each character who is to get out of a destroyed rammer must pay a Force Point or a Destiny Point.',
    rulings: ['Craft docked in a destroyed rammer are lost with it, and the people in them must pay to escape too.'],
    tables: () => [
      table(
        ['Strike', 'Rammer', 'Target'],
        Object.entries(STRIKES).map(([strike, { rammer, target }]) => [
          strike,
          rammer === null ? 'destroyed' : `×${rammer}`,
          `×${target}`,
        ]),
      ),
    ],
  },
  K6: {
    title: 'Ramming speed',
    where,
    text: 'A longer run-up hits harder. Divide the distance that the rammer moved by its speed; anything under 1 leaves the damage as it is.',
    tables: () => [
      table(
        ['Distance ÷ speed', 'Damage'],
        RAMMING_SPEEDS.map(({ upTo, times }, index) => [speedText(upTo, RAMMING_SPEEDS[index - 1]?.upTo), `×${times}`]),
      ),
    ],
  },
  K7: {
    title: 'Those aboard',
    where,
    text: 'When something smaller strikes a vessel, people close to the spot are hurt too. Add the dice and Strength, leaving out every multiplier: they take half of that, or a quarter if strapped in. Elsewhere on a large vessel, people are only knocked prone.',
    rulings: [
      'In every other collision, all the occupants are hurt.',
      'Anyone at a station counts as secured, and nobody as near a small impact, unless the GM says otherwise.',
      'A large vessel is Colossal or larger.',
      'People in a docked craft are occupants of the ship that carries it.',
    ],
  },
}
