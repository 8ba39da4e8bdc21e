export const rulebookApi = {}
