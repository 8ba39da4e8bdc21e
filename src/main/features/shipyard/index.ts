export function checkHangar(): void {}
export const shipyardApi = {}
