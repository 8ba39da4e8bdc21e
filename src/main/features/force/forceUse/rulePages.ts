import { bandText, type PagesOf, table } from '../../../core/rulePage'
import { EMULATION_DCS, PASSIVE_TIERS, passiveResult, PROWESS_TIERS } from '../../../rules/force'
import { signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    forceUse: 'P1' | 'P2' | 'P3'
  }
}

const FORCE_PANELS = 'The Force panels of a character’s sheet.'

export const rulePages: PagesOf<'forceUse'> = {
  P1: {
    title: 'Passive checks',
    text: 'The Force can speak unasked. This check uses Wisdom instead of the skill’s normal ability and costs no Force Point. It takes no action, or as long a meditation as the GM likes. A high result gives an insight bonus to one kind of check for the encounter, which grows by 1 with every 5 points.',
    rulings: [
      `The steps of 5 are measured from ${PASSIVE_TIERS[3].from}.`,
      'Only the Force-sensitive roll, here and for P2 and P3: those with the Force Sensitivity feat, a trained or printed Use the Force, a power, a sphere or a Bond. A droid never is.',
    ],
    where: FORCE_PANELS,
    tables: () => [
      table(
        ['Check', 'Gives'],
        PASSIVE_TIERS.map(({ from, text }, index) => [bandText(from, PASSIVE_TIERS[index + 1]?.from), text]),
      ),
      table(
        ['Check from', 'Insight'],
        [0, 5, 10, 15]
          .map((over) => PASSIVE_TIERS[3].from + over)
          .map((total) => [total, signed(passiveResult(total).insight)]),
      ),
    ],
  },
  P2: {
    title: 'Emulation',
    text: 'By paying a Force Point and taking a full-round action, a character reaches for something that they have never learned, rolling with their manifester ability. The point is gone even if the check fails. The spheres and talents listed on their sheet say what they already know.',
    rulings: [
      'The manifester ability is Charisma unless the sheet names another.',
      'A success is good for a single use, which costs what it normally would.',
    ],
    where: FORCE_PANELS,
    tables: () => [
      table(
        ['To emulate', 'DC'],
        [
          ['A new talent in a sphere they have', EMULATION_DCS.talent],
          ['A new sphere, with a talent for every 5 to spare', EMULATION_DCS.sphere],
          ['An alignment', EMULATION_DCS.alignment],
        ],
      ),
    ],
  },
  P3: {
    title: 'Prowess',
    text: 'The character picks one thing to improve (AC, saves, attacks, or all skill and ability checks), pays a move action and a Force Point, and then rolls. The result sets an insight bonus to what they picked, for as many rounds as they have levels.',
    where: FORCE_PANELS,
    tables: () => [
      table(
        ['Check', 'Insight'],
        PROWESS_TIERS.map(({ from, bonus }, index) => [bandText(from, PROWESS_TIERS[index + 1]?.from), signed(bonus)]),
      ),
    ],
  },
}
