export function printSheet(_actorId: number): void {}
