import { type PagesOf, table } from '../../../core/rulePage'
import { stepText, TRACK } from '../../../rules/harm'
import { SIZE_NAMES, SIZES, sizeText } from '../../../rules/sizes'
import { RECOVER_SHIP_DC } from '../../../rules/skills'
import { DAWN_HOUR } from '../../../rules/time'
import { signed } from '../../../rules/words'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    harm: 'B1' | 'B2' | 'B3' | 'B4' | 'B5'
  }
}

const bySize = (heading: string, key: 'threshold' | 'modifier') =>
  table(
    ['Size', heading],
    SIZE_NAMES.filter((size) => SIZES[size][key]).map((size) => [sizeText(size), signed(SIZES[size][key])]),
  )

export const rulePages: PagesOf<'harm'> = {
  B1: {
    title: 'The condition track',
    text: 'Each step down the track brings a worse penalty, which weighs on attacks, checks, all three defenses and the damage threshold. Anyone aboard a ship suffers the ship’s penalty on top of their own.',
    where: 'The condition panel of a character’s or a ship’s sheet, and the party’s cards on the Table.',
    tables: () => [
      table(
        ['Step', 'Creature', 'Droid or vehicle'],
        TRACK.map((_, step) => [step, stepText(step, false), stepText(step, true)]),
      ),
    ],
  },
  B2: {
    title: 'Damage and the threshold',
    text: 'Take the shield rating (SR) off a hit first and damage reduction (DR) second. What gets through costs hit points, and also a step on the track if it is at least the target’s present threshold. A hit bigger than the SR wears the shields down by 5. The threshold is Fortitude Defense plus a bonus for size, unless a stat block prints one.',
    rulings: [`A corvette’s size adds ${SIZES.Corvette.threshold} to its threshold.`],
    where: 'The Hit dialog, which previews the result.',
    tables: () => [bySize('Threshold', 'threshold')],
  },
  B3: {
    title: 'Dropping to 0 hit points',
    text: 'With no hit points left, a target falls to the bottom of the track. If the same blow reached its threshold, it is killed or destroyed. A character can pay a Force Point to be knocked out instead, even having spent one this round. Any healing brings them round, one step higher, unless all five steps are persistent (B5).',
    rulings: [
      'A new level or a new maximum is not healing: it wakes nobody.',
      'A maximum that is lowered below the wounds fells nobody: it leaves them 1 hit point.',
    ],
    where: 'The Hit dialog asks about the rescue.',
  },
  B4: {
    title: 'Stun and ion damage',
    text: 'Stun is for the living, and ion for droids and vehicles. Only half of either comes off hit points, but the whole amount is held against the threshold, and reaching it costs two steps.',
    rulings: [
      'Neither stun nor ion damage ever kills.',
      'Stun does nothing to a droid or a vehicle.',
      'Ion damage moves only droids and vehicles down the track.',
    ],
    where: 'The damage type in the Hit dialog.',
  },
  B5: {
    title: 'Recovery, rest and second wind',
    text: `Spending three swift actions wins back a step; for a ship it also takes a DC ${RECOVER_SHIP_DC} Mechanics check. Once a day, eight hours of rest wipes the track clean and returns a hit point for each level. Neither works under a persistent condition, which remembers its cause and its steps until that cause is dealt with. A character down to half their hit points can catch a second wind once a day, healing their Constitution score or a quarter of their maximum, whichever is more.`,
    rulings: [
      'In a fight, recovering takes a whole turn’s actions; overrule that to spread them over two. A ship’s engineer makes its check.',
      `A night is eight hours, some of them between midnight and ${DAWN_HOUR}:00. It may pass in several advances of the clock, but a fight or a new hurt starts the count again.`,
      'Nobody rests in the middle of a fight, and the helpless take no second wind.',
    ],
    where: 'The condition panel of a sheet. The clock in the top bar offers rest when nights pass.',
  },
}
