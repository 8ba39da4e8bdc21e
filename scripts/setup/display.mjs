import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { canUseConda, condaXvfb } from './conda.mjs'
import { giveUp } from './shell.mjs'

const hasDisplay = () => process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

export function needDisplay() {
  if (hasDisplay()) return
  giveUp(
    'there is no display to open the window on. Run this from a desktop session, or set DISPLAY. ' +
      '`npm test` and `npm run call` work without one.',
  )
}

/** Starts a virtual display where there is no real one. It ends with this process. */
export async function ensureDisplay() {
  if (hasDisplay()) return
  const onPath = !spawnSync('Xvfb', ['-help']).error
  if (!onPath && !canUseConda()) giveUp('there is no display. Install Xvfb (`apt install xvfb`) and try again.')

  const args = ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp']
  const xvfb = spawn(onPath ? 'Xvfb' : condaXvfb(), args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] })
  const failed = () => giveUp('the virtual display (Xvfb) did not start. Set DISPLAY to a working one.')
  xvfb.once('exit', failed)
  const [number] = await once(xvfb.stdio[3], 'data')
  xvfb.off('exit', failed)
  xvfb.stdio[3].destroy()
  xvfb.unref()
  process.on('exit', () => xvfb.kill())
  process.env.DISPLAY = `:${String(number).trim()}`
}
