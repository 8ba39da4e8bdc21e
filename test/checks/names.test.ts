// Scripts call procedures by name, and campaigns store the names of log lines, states and kinds of record.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { api } from '../../src/main/api'
import { joinProcedures, query } from '../../src/main/core'
import { entry } from '../../src/main/features/campaign/log'
import { recordType, typeOf } from '../../src/main/features/campaign/records'
import { state } from '../../src/main/features/cast/effects'

/** A line for each procedure that has been released: its name, then its fields, with `?` after an optional one. */
const RELEASED = readFileSync(join(import.meta.dirname, '../fixtures/released-procedures.txt'), 'utf8')

/** Why a call that was good in a release would be refused now. */
function breaksIn(line: string): string[] {
  const [name, ...fields] = line.split(' ')
  if (!api[name]) return [`${name} is gone`]
  const { properties = {}, required = [] } = z.toJSONSchema(api[name].input, { io: 'input', unrepresentable: 'any' })
  const dropped = fields.map((field) => field.replace('?', '')).filter((field) => !(field in properties))
  const demanded = required.filter((field) => !fields.includes(field))
  return [
    ...dropped.map((field) => `${name} no longer takes ${field}`),
    ...demanded.map((field) => `${name} now needs ${field}`),
  ]
}

test('every released procedure keeps its name and its fields, and needs no field that it did not', () => {
  expect(RELEASED.trim().split('\n').flatMap(breaksIn)).toEqual([])
})

test('that check notices a lost name, a lost field and a new demand', () => {
  expect(['log.shout text', 'campaign.rename name motto?', 'campaign.rename name?'].flatMap(breaksIn)).toEqual([
    'log.shout is gone',
    'campaign.rename no longer takes motto',
    'campaign.rename now needs name',
  ])
})

test('a repeated name throws, and does not replace the first', () => {
  const again = { 'clock.now': query({}, () => 0) }
  expect(() => joinProcedures([api, again])).toThrow('Two procedures are named “clock.now”.')
  expect(() => entry('effect.began', { topic: 'upkeep', text: () => [] })).toThrow(/Two kinds of log entry/)
  expect(() => state('bonus', { name: 'Another' })).toThrow(/Two states/)
  expect(() => recordType('event', typeOf('event:1')!)).toThrow(/Two kinds of record/)
})
