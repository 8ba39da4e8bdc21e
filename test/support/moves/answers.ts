import type { Question } from '../../../src/main/core'
import { readNotation } from '../../../src/main/rules/dice'
import type { Picker } from './picker'

const open = (options: { value: string; disabled?: string }[]) =>
  options.filter(({ disabled }) => !disabled).map(({ value }) => value)

/** An answer that the GM could give to any question. */
export function answerTo(question: Question, any: Picker): unknown {
  switch (question.type) {
    case 'choice':
      return any.of(open(question.options))
    case 'number':
      return any.of([question.assume, any.int(Math.ceil(question.min), Math.min(question.max, question.min + 100))])
    case 'text':
      return any.text(8)
    case 'system':
      return any.of([...question.near.map(({ id }) => id), any.system()])
    case 'roll': {
      const notation = readNotation(question.notation)
      const faces = notation.sides.map((sides) => any.int(1, sides))
      const total = notation.total(faces) + (question.modifier?.total ?? 0)
      return { ...any.of([{}, { faces }, { total }]), offers: open(question.offers).filter(() => any.chance(0.3)) }
    }
  }
}
