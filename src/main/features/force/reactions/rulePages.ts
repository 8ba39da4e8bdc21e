import { type PagesOf } from '../../../core/rulePage'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    reactions: 'B9' | 'F5' | 'O13'
  }
}

export const rulePages: PagesOf<'reactions'> = {
  B9: {
    title: 'Block, Deflect and Vehicular Combat',
    text: 'As a reaction, Block or Deflect cancels an attack if the defender’s Use the Force check is at least the attack roll. Vehicular Combat does the same for a ship with a Pilot check, once in a round.',
    where: 'The Force panels of a character’s sheet, and attacks on the Encounter screen.',
  },
  O13: {
    title: 'When Block and Deflect apply',
    text: 'Block meets a melee attack and Deflect a ranged one, even a critical hit. The defender needs a lit lightsaber, and must be aware of the attack and not flat-footed. For a Force Point they can protect someone next to them. Against a melee area attack, autofire or Force Lightning, a success acts as Evasion: half of a hit, and nothing of a miss. Neither helps against the guns of a Frigate or anything larger, save point-defense.',
    rulings: [
      'Neither helps against any other area attack, such as a grenade.',
      'You say whether the lightsaber is lit, and who is next to whom. Name an ally under “Guards” in the Suite panel, and attacks on that ally offer the reaction.',
    ],
    where: 'Offered when an attack or a power is about to land.',
  },
  F5: {
    title: 'Saber locks',
    text: 'Blades can lock when the blocked weapon is a lightsaber or can withstand one, or when the blocker’s melee weapon can withstand the attacker’s. A Block that exactly matches the attack always locks, and a better one locks if the blocker wishes. The attack does no harm. Both roll Initiative, and the winner hits the other unarmed or with a natural weapon, with no attack roll. The order of turns is unchanged.',
    rulings: [
      'A lightsaber does not lock with a weapon that it would cut through. When another melee weapon blocks one, the GM is asked whether it holds.',
      'With no natural weapon on the sheet, the winner’s hit deals 1d4, plus their Strength modifier and half their level.',
    ],
    where: 'Block, on a character’s sheet and on the Encounter screen.',
  },
}
