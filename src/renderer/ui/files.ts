/** A file's bytes, as pictures travel to main. */
export const base64Of = async (file: File): Promise<string> =>
  (new Uint8Array(await file.arrayBuffer()) as Uint8Array & { toBase64(): string }).toBase64()

export const PICTURE_TYPES = 'image/png,image/jpeg,image/gif,image/webp'

export const pictureUrl = (hash: string): string => `starlane://app/pictures/${hash}`
