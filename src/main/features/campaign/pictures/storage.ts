import { eq } from 'drizzle-orm'
import { filetypemime } from 'magic-bytes.js'
import { z } from 'zod'
import type { Ctx, ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { noteStored } from './unused'
import { pictures } from './tables'

const MEGABYTES = 20

const LARGEST_PICTURE = MEGABYTES * 2 ** 20

// No SVG: it can carry script.
const FORMATS = ['image/png', 'image/jpeg', 'image/gif', 'image/webp']

export const formatOf = (bytes: Uint8Array) =>
  filetypemime(bytes.subarray(0, 64)).find((mime) => FORMATS.includes(mime))

/** A picture's bytes, in base64. */
export const pictureInput = z
  .string()
  .max(Math.ceil(LARGEST_PICTURE / 3) * 4, `A picture can be at most ${MEGABYTES} MB.`)
  .transform((text) => Buffer.from(text, 'base64'))

export function storePicture(ctx: Ctx, bytes: Buffer, field?: string): string {
  if (!formatOf(bytes)) throw new Refusal('That is not a PNG, JPEG, GIF or WebP picture.', field)
  // Fetched here, since an import would load it at every launch.
  const hash = process.getBuiltinModule('node:crypto').hash('sha256', bytes)
  ctx.db.insert(pictures).values({ hash, bytes }).onConflictDoNothing().run()
  noteStored(ctx.db, hash)
  return hash
}

/** The format is read from the bytes each time, so a doctored file cannot pass a page off as a picture. */
export function pictureAt(ctx: Pick<ReadCtx, 'db'>, hash: string): { bytes: Buffer; mime: string } | undefined {
  const bytes = ctx.db.select().from(pictures).where(eq(pictures.hash, hash)).get()?.bytes
  const mime = bytes && formatOf(bytes)
  return bytes && mime ? { bytes, mime } : undefined
}
