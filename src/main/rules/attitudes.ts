/** How a person or a faction regards the party, from worst to best. */
export const ATTITUDES = ['hostile', 'unfriendly', 'indifferent', 'friendly', 'helpful'] as const

export type Attitude = (typeof ATTITUDES)[number]
