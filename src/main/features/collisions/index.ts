export function crash(): void {}
export function driftOn(): void {}
export const collisionsApi = {}
