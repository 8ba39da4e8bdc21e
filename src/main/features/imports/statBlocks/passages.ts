// A block is cut into many fields, so its secret passages are set aside whole before it is read.
import { replaceSecrets } from '../../../rules/secretText'
import type { Draft } from './reading'

/** A number between two noncharacters stands for each passage. `plain` leaves these out of a line's text. */
const STAND_IN = /\uFDD0(\d+)\uFDD1/g

/** Ends each line of a block that is itself inside a passage. */
const INSIDE = '\uFDD0\uFDD1'

/** Takes off the outer marks only, so that a passage within it still holds. */
function unwrapped(passage: string): string {
  if (passage.startsWith('%%')) return passage.slice(2).replace(/%%$/, '')
  if (passage.startsWith('<!--')) return passage.slice(4).replace(/-->$/, '')
  return passage.replace(/\[!secret\][+-]?/i, '').replace(/^[ \t]*> ?/gm, '')
}

/** Reads the open text. A passage goes among its block's unread lines, unless it holds whole blocks of its own. */
export function readAroundPassages(text: string, read: (text: string) => Draft[]): Draft[] {
  const passages: string[] = []
  const standIn = (passage: string) => `\uFDD0${passages.push(passage) - 1}\uFDD1`

  function setAside(passage: string): string {
    const inside = unwrapped(passage)
    if (!read(inside).length) return standIn(passage)
    return replaceSecrets(inside, standIn).replace(/\S.*/g, `$&${INSIDE}`)
  }

  function restored(draft: Draft): Draft {
    const own = [...draft.text.matchAll(STAND_IN)].map(([, index]) => passages[Number(index)]!)
    const source = draft.text.replaceAll(INSIDE, '').replace(STAND_IN, (_, index: string) => passages[Number(index)]!)
    if (!draft.text.includes(INSIDE)) return { ...draft, text: source, unread: [...draft.unread, ...own] }

    const { description } = draft.sheet
    const message = 'This block is inside a secret passage. Players will read its name once it is revealed.'
    return {
      ...draft,
      text: source,
      sheet: { ...draft.sheet, description: description && `%%${String(description)}%%` },
      unread: [...draft.unread.map((line) => `%%${line}%%`), ...own],
      doubts: [...draft.doubts, { message }],
    }
  }

  return read(replaceSecrets(text.replace(/[\uFDD0\uFDD1]/g, ''), setAside)).map(restored)
}
