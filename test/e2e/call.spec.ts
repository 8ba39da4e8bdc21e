import { spawnSync } from 'node:child_process'
import { expect, test } from '@playwright/test'

const call = (...args) => spawnSync(process.execPath, ['scripts/run.mjs', 'call', ...args], { encoding: 'utf8' })
const valueOf = (...args) => JSON.parse(call(...args).stdout)

test('the command line lists, creates, reads, refuses and asks', () => {
  const file = test.info().outputPath('night.starlane')
  expect(valueOf('--list')).toContainEqual(expect.objectContaining({ name: 'clock.now', kind: 'query' }))
  expect(valueOf(file, '--new').name).toBe('night')
  expect(call(file, 'characters.create', '{"name":""}')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('name: A name is needed.'),
  })
  expect(call(file, 'clock.set', '{"to":"-1h"}')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('T1:back'),
  })
  expect(call(file, 'clock.set', '{"to":"-1h"}', '--answers', '{"T1:back":"yes"}').status).toBe(0)
  expect(valueOf(file, 'clock.now').time).toBe('07:00')
})
