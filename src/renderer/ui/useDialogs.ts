import { defineStore } from 'pinia'
import { type Component, shallowRef } from 'vue'

type PropsOf<C> = C extends new () => { $props: infer Props } ? Props : never

export const useDialogs = defineStore('dialogs', () => {
  const open = shallowRef<{ component: Component; props: object; key: number }[]>([])
  let opened = 0
  return {
    open,
    show: (component: Component, props: object) => (open.value = [...open.value, { component, props, key: ++opened }]),
    close: (key?: number) => (open.value = key ? open.value.filter((each) => each.key !== key) : []),
  }
})

export function openDialog<C extends Component>(component: C, props: PropsOf<C>): void {
  useDialogs().show(component, props as object)
}
