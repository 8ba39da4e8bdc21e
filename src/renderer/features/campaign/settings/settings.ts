import type { Settings } from '@main/rules/settings'
import { type Choice, choicesOf } from '@/ui/choices'

interface Setting {
  label: string
  rule?: string
  /** Without choices, it is a switch. */
  choices?: Choice<Settings[keyof Settings]>[]
}

const HOURS = Array.from({ length: 24 }, (_, value) => ({ value, label: `${String(value).padStart(2, '0')}:00` }))

export const SETTINGS: Record<keyof Settings, Setting> = {
  askRolls: {
    label: 'Ask for the rolls of',
    choices: choicesOf({ players: 'The players', everyone: 'Everyone', nobody: 'Nobody' }),
  },
  arrivalGivesNavData: { rule: 'A2', label: 'Arriving as plotted gives nav data for that route' },
  navAidsStack: { rule: 'A4', label: 'A navicomputer and an astromech stack' },
  baseTime: {
    rule: 'A10',
    label: 'Base travel time',
    choices: choicesOf({ chart: 'The chart × rating', dice: '1d6 days × rating' }),
  },
  dailyForcePoints: { rule: 'F1', label: 'Daily Force Points, and points from stunts' },
  refillHour: { rule: 'F1', label: 'Daily Force Points refill at', choices: HOURS },
  forceFocus: { rule: 'F3', label: 'Force Focus regains a power for each Force Point held, not just one' },
  sharedReactions: { rule: 'F4', label: 'Every Force reaction shares the penalty, not just Block and Deflect' },
  firstReactionPenalised: { rule: 'F4', label: 'The first reaction is already at −5' },
  saberLocks: { rule: 'F5', label: 'Saber locks' },
  lastMomentShot: { rule: 'F6', label: 'Last-Moment Shot' },
  chains: { rule: 'C2', label: 'Force Chains' },
  strictSympathy: { rule: 'C9', label: 'Sympathy needs damage above the partner’s threshold, not just equal to it' },
  shieldsScale: { rule: 'S3', label: 'A better check restores more shields, not just 5' },
  corvettes: { rule: 'V1', label: 'The Corvette size, with its limits' },
  underShields: { rule: 'U1', label: 'Getting under shields, trench runs and attacks on systems' },
  collisions: { rule: 'K1', label: 'Collisions and ramming' },
}
