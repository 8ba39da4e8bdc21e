import { expect, test } from 'vitest'
import { newParty } from '../../support/campaign'

test('a question says whether it is a restriction, a missing number or neither', () => {
  const { play, send, ana, ben } = newParty()
  const asked = (name, input) => send(name, input).question
  const { id: nameless } = play('characters.create', { name: 'Thug', maxHp: 20 })
  expect(asked('harm.hit', { targetIds: [nameless], amount: 5 })).toMatchObject({ obstacle: 'missingNumber' })
  expect(asked('harm.secondWind', { id: ben })).toMatchObject({ rule: 'B5', obstacle: 'restriction' })
  const sympathy = asked('harm.hit', { targetIds: [ana], amount: 20 })
  expect(sympathy.rule).toBe('C11')
  expect(sympathy.obstacle).toBeUndefined()
})
