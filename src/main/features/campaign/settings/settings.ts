import { mapValues } from 'es-toolkit'
import type { RuleId } from '../../../rules/ruleIds'
import { hourOfDay, oneOf, ruleSwitch, type Setting, yesOrNo } from './kinds'

/**
 * A campaign's choices: contested readings, and the experimental rules that can be switched off. The `Settings` type,
 * `campaign.configure`, the Settings screen and the rule book all follow this list, in its order.
 */
export const SETTINGS = {
  askRolls: oneOf({
    label: 'Ask for the rolls of',
    hint: 'Any other roll comes from the campaign’s own dice. Enter rolls one that is asked for.',
    choices: { players: 'The players', everyone: 'Everyone', nobody: 'Nobody' },
    default: 'players',
  }),
  arrivalGivesNavData: yesOrNo({
    rule: 'A2',
    label: 'Arriving as plotted gives nav data for that route',
    default: true,
  }),
  navAidsStack: yesOrNo({ rule: 'A4', label: 'A navicomputer and an astromech stack', default: false }),
  baseTime: oneOf({
    rule: 'A10',
    label: 'Base travel time',
    choices: { chart: 'The chart × rating', dice: '1d6 days × rating' },
    default: 'chart',
  }),
  dailyForcePoints: ruleSwitch({ rules: ['F1', 'F2'], label: 'Daily Force Points, and points from stunts' }),
  refillHour: hourOfDay({ rule: 'F1', label: 'Daily Force Points refill at', default: 0 }),
  destiny: yesOrNo({
    rule: 'X7',
    label: 'Heroes have destinies, and gain a Destiny Point with each level',
    default: true,
  }),
  forceFocus: ruleSwitch({
    rules: ['F3'],
    label: 'Force Focus regains a power for each Force Point held, not just one',
  }),
  sharedReactions: ruleSwitch({
    rules: ['F4'],
    label: 'Every Force reaction shares the penalty, not just Block and Deflect',
  }),
  firstReactionPenalised: yesOrNo({ rule: 'F4', label: 'The first reaction is already at −5', default: false }),
  saberLocks: ruleSwitch({ rules: ['F5'], label: 'Saber locks' }),
  lastMomentShot: ruleSwitch({ rules: ['F6'], label: 'Last-Moment Shot' }),
  chains: ruleSwitch({
    rules: ['C2', 'C3', 'C4', 'C5', 'C6', 'C7', 'C8', 'C9', 'C10', 'C11', 'C12', 'C13', 'C14', 'C15'],
    label: 'Force Chains',
  }),
  strictSympathy: yesOrNo({
    rule: 'C9',
    label: 'Sympathy needs damage above the partner’s threshold, not just equal to it',
    default: false,
  }),
  xpByOwnLevel: yesOrNo({
    rule: 'X1',
    label: 'A weak foe is judged against each hero’s own level, not the party’s average',
    default: false,
  }),
  powerStepsAreFelt: yesOrNo({
    rule: 'C10',
    label: 'A damaging power’s own step, as Force Lightning’s, is felt along a Chain too',
    default: false,
  }),
  shieldsScale: yesOrNo({ rule: 'S3', label: 'A better check restores more shields, not just 5', default: true }),
  corvettes: ruleSwitch({ rules: ['V1', 'V2', 'V3'], label: 'The Corvette size, with its limits' }),
  underShields: ruleSwitch({
    rules: ['U1', 'U2', 'U3', 'U4', 'U5', 'U6', 'U7', 'U8', 'U9', 'U10'],
    label: 'Getting under shields, trench runs and attacks on systems',
  }),
  collisions: ruleSwitch({ rules: ['K1', 'K2', 'K3', 'K4', 'K5', 'K6', 'K7'], label: 'Collisions and ramming' }),
  dockingFees: yesOrNo({ rule: 'E3', label: 'The party’s ships pay docking fees', default: false }),
  fuelCosts: yesOrNo({ rule: 'E4', label: 'The party’s ships pay for fuel', default: false }),
  consumables: yesOrNo({ rule: 'E5', label: 'The party’s ships use up their stores', default: false }),
  maintenance: yesOrNo({ rule: 'E6', label: 'The party’s ships need maintenance', default: false }),
} satisfies Record<string, Setting>

export type SettingName = keyof typeof SETTINGS

export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]['default'] }

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[]

export const DEFAULT_SETTINGS = mapValues(SETTINGS, (setting) => setting.default) as Settings

const switches = (name: SettingName, rule: RuleId) => SETTINGS[name].switches?.includes(rule)

export const settingsOnPage = (rule: RuleId): SettingName[] =>
  SETTING_NAMES.filter((name) => SETTINGS[name].rule === rule || switches(name, rule))

export const isSwitchedOff = (rule: RuleId, chosen: Settings): boolean =>
  SETTING_NAMES.some((name) => switches(name, rule) && !chosen[name])
