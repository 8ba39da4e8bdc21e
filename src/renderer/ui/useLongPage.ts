import { computed, reactive, ref } from 'vue'

/** The start of a long page: a screenful past the marked item, or past where the GM has scrolled to a `LongPageEdge`. */
export function useLongPage<T>(all: () => T[] | undefined, screenful: number, isMarked = (_item: T) => false) {
  const reach = ref(0)
  const items = computed(() => all()?.slice(0, screenful + Math.max(reach.value, all()!.findIndex(isMarked))) ?? [])
  return reactive({
    items,
    isPartial: computed(() => items.value.length < (all()?.length ?? 0)),
    extend: () => (reach.value = items.value.length),
  })
}
