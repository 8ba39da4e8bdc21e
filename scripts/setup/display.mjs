import { spawn, spawnSync } from 'node:child_process'
import { text } from 'node:stream/consumers'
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

  const args = ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset']
  const xvfb = spawn(onPath ? 'Xvfb' : condaXvfb(), args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] })
  // Xvfb closes the pipe once it is ready, and dies if the reader closes it first.
  const number = await text(xvfb.stdio[3])
  if (!number) giveUp('the virtual display (Xvfb) did not start. Set DISPLAY to a working one.')
  xvfb.unref()
  process.on('exit', () => xvfb.kill())
  process.env.DISPLAY = `:${number.trim()}`
}
