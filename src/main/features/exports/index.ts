import { writeFile } from 'atomically'
import filenamify from 'filenamify'
import { z } from 'zod'
import { input, job, query, type ReadCtx } from '../../core'
import { campaignName } from '../campaign'
import { gmLines, sessionRows } from '../log'
import { playersLines } from '../players'
import { sessionName } from '../sessions'
import { markdownOf } from './markdown'

const exportInput = { sessionId: input.id, audience: z.enum(['gm', 'players']).default('players') }

function sessionLog(ctx: ReadCtx, { sessionId, audience }: z.output<z.ZodObject<typeof exportInput>>) {
  const title = sessionName(sessionRows.get(ctx, sessionId))
  const filter = { sessionId, limit: 100_000 }
  const lines =
    audience === 'players'
      ? playersLines(ctx, filter)
      : gmLines(ctx, filter).map((line) => ({ ...line, gmOnly: line.secret || line.hiddenBy.length > 0 }))
  const edition = audience === 'gm' ? 'GM' : 'players'
  return {
    fileName: `${filenamify(`${title} (${edition})`, { replacement: ' ' })}.md`,
    text: markdownOf(title, `${campaignName(ctx)}, for the ${edition}`, lines.reverse()),
  }
}

export const exportsApi = {
  'export.preview': query(exportInput, sessionLog),

  'export.save': job({ ...exportInput, path: z.string().min(1) }, async (job, given) => {
    await writeFile(given.path, job.read((ctx) => sessionLog(ctx, given)).text)
    return { path: given.path }
  }),
}
