import { z } from 'zod'
import { command } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { recordAt, refInput } from '../records'
import { noteSeenName } from './names'
import { isSecret, setSecret } from './secrets'

export const secretsApi = {
  'secrets.set': command('Reveal', { ref: refInput, secret: z.boolean() }, (ctx, { ref, secret }) => {
    const record = recordAt(ctx, ref)
    if (!record && !isSecret(ctx, ref)) throw new Refusal('There is no such record in this campaign.', 'ref')
    if (secret) ctx.step.label = 'Make secret'
    ctx.step.about = record?.name
    setSecret(ctx, ref, secret)
    if (record) noteSeenName(ctx, record)
  }),
}
