import {
  EMULATION_DCS,
  FORCE_FOCUS_DC,
  PASSIVE_TIERS,
  passiveResult,
  PROWESS_TIERS,
  REACTION_PENALTY,
  REGIMEN_FEAT,
  REGIMEN_HOURS,
} from '../../../rules/force'
import { DAILY_FORCE_POINTS } from '../../../rules/forcePoints'
import { signed } from '../../../rules/words'
import { catalogOf } from '../../force/catalog'
import { bandText, type RuleGroup, table } from './page'

const FORCE_PANELS = 'The Force panels of a character’s sheet.'
const POINTS = 'The points panel of a character’s sheet.'

export const FORCE_USE: RuleGroup = {
  name: 'The Force Use skill',
  rules: [
    {
      id: 'P1',
      title: 'Passive checks',
      text: 'The Force can speak unasked. This check uses Wisdom instead of the skill’s normal ability and costs no Force Point. It takes no action, or as long a meditation as the GM likes. A high result gives an insight bonus to one kind of check for the encounter, which grows by 1 with every 5 points.',
      rulings: [`The steps of 5 are measured from ${PASSIVE_TIERS[3].from}.`],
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
    {
      id: 'P2',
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
    {
      id: 'P3',
      title: 'Prowess',
      text: 'The character picks one thing to improve (AC, saves, attacks, or all skill and ability checks), pays a move action and a Force Point, and then rolls. The result sets an insight bonus to what they picked, for as many rounds as they have levels.',
      where: FORCE_PANELS,
      tables: () => [
        table(
          ['Check', 'Insight'],
          PROWESS_TIERS.map(({ from, bonus }, index) => [
            bandText(from, PROWESS_TIERS[index + 1]?.from),
            signed(bonus),
          ]),
        ),
      ],
    },
  ],
}

export const FORCE_POINTS: RuleGroup = {
  name: 'Force Points and duels',
  rules: [
    {
      id: 'F1',
      title: 'Daily Force Points',
      text: 'Instead of a pool for the whole level, a character has a few Force Points each day, and one more with Force Boon. They return at midnight, or at the hour you choose. Unspent ones are lost.',
      switchedBy: 'dailyForcePoints',
      settings: ['refillHour'],
      where: POINTS,
      tables: () => [
        table(
          ['Level', 'Points a day'],
          DAILY_FORCE_POINTS.map(({ fromLevel, points }, index) => [
            bandText(fromLevel, DAILY_FORCE_POINTS[index + 1]?.fromLevel),
            points,
          ]),
        ),
      ],
    },
    {
      id: 'F2',
      title: 'Points from stunts',
      text: 'The GM can reward a second-tier stunt with a Force Point. Such points are kept apart from the daily ones, and stay until they are spent or the character gains a level.',
      rulings: ['Stunt points are touched only when the daily ones are gone.'],
      switchedBy: 'dailyForcePoints',
      where: POINTS,
    },
    {
      id: 'F3',
      title: 'Force Focus',
      text: `A character with this talent can take a full-round action to try a DC ${FORCE_FOCUS_DC} Use the Force check. Success returns one spent power for every Force Point they hold, daily and stunt alike, and they keep the points.`,
      rulings: ['With this rule switched off, Force Focus regains one power.'],
      switchedBy: 'forceFocus',
      where: FORCE_PANELS,
    },
    {
      id: 'F4',
      title: 'The shared reaction penalty',
      text: `Each time a character rolls Use the Force as a reaction, of whatever kind, their later reactions get another ${signed(REACTION_PENALTY)}. The first goes unpenalised, unless you choose otherwise.`,
      rulings: [
        'The penalty clears at the start of the character’s turn.',
        'With this rule switched off, only Block and Deflect share the penalty.',
      ],
      switchedBy: 'sharedReactions',
      settings: ['firstReactionPenalised'],
      where: FORCE_PANELS,
    },
    {
      id: 'F5',
      title: 'Saber locks',
      text: 'Blades can lock when the blocked weapon is a lightsaber or can withstand one, or when the blocker’s melee weapon can withstand the attacker’s. A Block that exactly matches the attack always locks, and a better one locks if the blocker wishes. The attack does no harm. Both roll Initiative, and the winner hits the other unarmed or with a natural weapon, with no attack roll. The order of turns is unchanged.',
      rulings: [
        'A lightsaber does not lock with a weapon that it would cut through. When another melee weapon blocks one, the GM is asked whether it holds.',
        'With no natural weapon on the sheet, the winner’s hit deals 1d4, plus their Strength modifier and half their level.',
      ],
      switchedBy: 'saberLocks',
      where: 'Block, on a character’s sheet and on the Encounter screen.',
    },
    {
      id: 'F6',
      title: 'Last-Moment Shot',
      text: 'This feat needs Point Blank Shot and Dexterity 14. When the character’s ranged attack provokes attacks of opportunity, those are declared, but the shot goes first. An enemy whom it damages, moves down the track or makes use a reactive power loses that attack of opportunity for the round. With the feat, a two-handed ranged weapon can make attacks of opportunity too.',
      rulings: ['Everyone has one attack of opportunity a round, unless the GM overrules it.'],
      switchedBy: 'lastMomentShot',
      where: 'Attacks on the Encounter screen.',
    },
    {
      id: 'F7',
      title: 'Regimens',
      text: `Regimens are open without a feat, so a character who took ${REGIMEN_FEAT} is due a refund. The character trains for the listed hours, then rolls Use the Force to find the tier reached. The benefit lasts ${REGIMEN_HOURS} hours, and a character has only one at once. An NPC may enter play with one already running. The table shows this campaign’s catalog.`,
      where: FORCE_PANELS,
      tables: (ctx) => [
        table(
          ['Regimen', 'Hours', 'Tier DCs'],
          catalogOf(ctx, 'regimen').map(({ name, hours, tiers }) => [
            name,
            hours ?? '–',
            tiers.map(({ dc }) => dc).join(' / ') || '–',
          ]),
        ),
      ],
    },
    {
      id: 'F8',
      title: 'The catalogs',
      text: 'The house rules point to rewritten powers and maneuvers without including them. Each campaign therefore keeps its own lists of powers, maneuvers, regimens and spheres, stocked with common names and descriptors. Fill in durations, tiers and Unleashed options as your table plays them. A tier’s bonus enters rolls by itself; whatever its text adds, such as damage, is logged for the GM to apply.',
      where: 'The other tabs of the Rules screen.',
    },
  ],
}
