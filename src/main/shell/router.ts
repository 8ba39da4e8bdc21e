// The one door from a page into main.
import type { IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { type Api, api } from '../api'
import { joinProcedures } from '../core'
import { readInput } from '../core/inputs'
import { done, type Reply, replyTo } from '../core/reply'
import { Refusal } from '../rules/refusal'
import { appApi } from './appApi'
import { logError } from './errorLog'
import { isFrom } from './security'
import type { Workspace } from './workspace'

// Throws at start-up if one of the app's procedures has the name of a campaign's, which it would hide.
joinProcedures([api, appApi])

const callOptions = z
  .strictObject({ answers: z.record(z.string(), z.unknown()), preview: z.boolean(), typesDice: z.boolean() })
  .partial()
  .default({})

const namedPaths = z.looseObject({ path: z.string().optional(), paths: z.array(z.string()).default([]) })

const isForPlayers = (name: string) => Object.hasOwn(api, name) && api[name as keyof Api].forPlayers

const isAboutTheApp = (name: string): name is keyof typeof appApi => Object.hasOwn(appApi, name)

interface Call {
  name: string
  input: unknown
  options: unknown
}

async function route(workspace: Workspace, { senderFrame }: IpcMainInvokeEvent, call: Call): Promise<Reply> {
  const { name, input, options } = call
  if (isFrom(senderFrame, workspace.playerWindow) && isForPlayers(name)) return workspace.call(name, input, {})
  if (!isFrom(senderFrame, workspace.window)) throw new Refusal('That window may not ask this.')
  const { path, paths } = readInput(namedPaths, input)
  if (![...paths, ...(path ? [path] : [])].every((each) => workspace.allows(each)))
    throw new Refusal('Choose that file in Starlane first.')
  if (!isAboutTheApp(name)) return workspace.call(name, input, readInput(callOptions, options))
  const procedure = appApi[name]
  return done(await procedure.run(workspace, readInput(procedure.input, input) as never))
}

export async function answer(workspace: Workspace, event: IpcMainInvokeEvent, call: Call): Promise<Reply> {
  const reply = await route(workspace, event, call).catch(replyTo)
  if (reply.status === 'failed') logError(call.name, reply.stack ?? reply.message)
  return reply
}
