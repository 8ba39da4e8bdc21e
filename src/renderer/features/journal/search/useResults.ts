import { BookOpen, CornerDownLeft, Ellipsis, FileText, ScrollText, Terminal } from '@lucide/vue'
import type { Order } from '@main/features/campaign/orders'
import type { ActionId } from '@main/shell/actions'
import type { Component } from 'vue'
import { useRouter } from 'vue-router'
import { act } from '@/api/command'
import type { Input, Name, Output, Sentence } from '@/api/types'
import { showResult } from '@/ui/showResult'
import { advanceBy } from '@/features/campaign/clock/advance'
import { keysText } from '@/ui/keys'
import { useApp } from '@/api/useApp'
import { routeOf, routeToLine } from './routeOf'

export interface Result {
  icon: Component
  title: Sentence
  detail?: string
  tag: string
  /** What it would run, for the preview. */
  order?: Order
  /** The line that it makes of the typed one. Taking it leaves the dialog open. */
  completion?: string
  /** The list that it lengthens. Taking it leaves the dialog open. */
  lengthens?: List
  take?(): unknown
}

type Found = Output<'search.find'>

export type List = keyof Found['more']

export const LONGEST_LIST = 500

/** The row that ends a list that was cut short. */
function moreOf(found: Found | undefined, list: List, noun: string): Result[] {
  if (!found?.more[list]) return []
  const row = { icon: Ellipsis, title: [`More ${noun} match`] }
  return found[list].length < LONGEST_LIST
    ? [{ ...row, tag: 'Show more', lengthens: list }]
    : [{ ...row, tag: 'Add a word to narrow them' }]
}

async function obey(order: Order): Promise<void> {
  if (order.name === 'clock.advance') await advanceBy((order.input as Input<'clock.advance'>).by as string)
  else showResult(order.label, await act(order.name as Name, order.input))
}

/** Turns what main found into one list: orders, records, the app's own actions, completions, rules, and then the log. */
export function useResults(perform: (id: ActionId) => void) {
  const router = useRouter()
  const app = useApp()
  const going = (route: string) => () => router.push(route)

  function actionsFor(text: string): Result[] {
    const words = text.toLowerCase().split(/\s+/)
    return Object.entries(app.state?.actions ?? {})
      .filter(
        ([id, { label }]) => id !== 'search' && words.every((word) => ` ${label.toLowerCase()}`.includes(` ${word}`)),
      )
      .slice(0, text ? 3 : undefined)
      .map(([id, { label, keys }]) => ({
        icon: CornerDownLeft,
        title: [label],
        tag: keysText(keys),
        take: () => perform(id as ActionId),
      }))
  }

  return (text: string, found?: Found): Result[] => [
    ...(found?.orders ?? []).map((order) => ({
      icon: Terminal,
      title: [order.label],
      tag: 'Do it',
      order,
      take: () => obey(order),
    })),
    ...(found?.records ?? []).map(({ name, what, excerpt, target }) => ({
      icon: FileText,
      title: [name],
      detail: excerpt,
      tag: what,
      take: going(routeOf(target)),
    })),
    ...moreOf(found, 'records', 'notes and records'),
    ...actionsFor(text.trim()),
    ...(found?.completions ?? []).map(({ text: completion, hint }) => ({
      icon: Terminal,
      title: [completion],
      detail: hint,
      tag: 'Complete',
      completion,
    })),
    ...(found?.rules ?? []).map(({ id, title }) => ({
      icon: BookOpen,
      title: [title],
      tag: `Rule ${id}`,
      take: going(`/rules/${id}`),
    })),
    ...moreOf(found, 'rules', 'rules'),
    ...(found?.lines ?? []).map(({ id, sessionId, day, text: title }) => ({
      icon: ScrollText,
      title,
      tag: day,
      take: going(routeToLine({ id, sessionId })),
    })),
    ...moreOf(found, 'lines', 'log lines'),
  ]
}
