import { state } from '../../cast/effects'

/** A power or a maneuver that lasts. It takes its name from the catalog, and its modifier from the tier reached. */
export const powerInEffect = state('power', { name: 'Force power', rule: 'F8' })

/** A talent, sphere or alignment, emulated for one use. */
export const emulating = state('emulation', { name: 'Emulation', text: 'Emulated, for one use.', rule: 'P2' })
