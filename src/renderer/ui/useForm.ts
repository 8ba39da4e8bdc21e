import { computed, inject, type InjectionKey, nextTick, provide, reactive, type Ref, ref, shallowRef } from 'vue'
import { type Outcome, type RunOptions } from '@/api/command'
import type { Refused } from '@/api/query'

export type Submit = (options: RunOptions) => Promise<Outcome>

interface Form {
  fields: Set<string>
  refusal: Readonly<Ref<Refused | undefined>>
  problemAt(field: string): string | undefined
}

const FORM: InjectionKey<Form> = Symbol('form')

const isWithin = (path: string | undefined, field: string) => path === field || Boolean(path?.startsWith(`${field}.`))

/** Sends a form, and puts a refusal beside the field that it names. What was typed stays. */
export function useForm(submit: Submit) {
  const refusal = shallowRef<Refused>()
  const fields = reactive(new Set<string>())
  const busy = ref(false)
  provide(FORM, {
    fields,
    refusal,
    problemAt: (field) => (isWithin(refusal.value?.field, field) ? refusal.value?.message : undefined),
  })

  async function send(form: HTMLFormElement, options: RunOptions = {}): Promise<boolean> {
    if (busy.value) return false
    busy.value = true
    const outcome = await submit(options).finally(() => (busy.value = false))
    refusal.value = outcome.refusal
    await nextTick()
    const faulty = form.querySelector<HTMLElement>('[aria-invalid=true]')
    faulty?.closest('details')?.setAttribute('open', '')
    faulty?.focus()
    return outcome.done !== undefined
  }

  /** A refusal that belongs to no field on the form. */
  const problem = computed(() =>
    [...fields].some((field) => isWithin(refusal.value?.field, field)) ? undefined : refusal.value?.message,
  )
  return { send, problem, edited: () => (refusal.value = undefined) }
}

export const useEnclosingForm = () => inject(FORM, undefined)

export interface FieldState {
  id: string
  'aria-invalid': boolean
  'aria-describedby': string
}

export const FIELD: InjectionKey<Ref<FieldState>> = Symbol('field')

/** The attributes that tie a control to the label and the message of the field around it. */
export const useField = () => inject(FIELD, undefined)
