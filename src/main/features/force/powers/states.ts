import { state } from '../../cast/effects'

/** A talent, sphere or alignment, emulated for one use. */
export const emulating = state('emulation', { name: 'Emulation', text: 'Emulated, for one use.', rule: 'P2' })
