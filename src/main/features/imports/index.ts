export const importsApi = {}
