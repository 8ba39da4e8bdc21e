import { computed, reactive, ref } from 'vue'

/** The start of a long page: a screenful past the marked item, or past where the GM has scrolled to a `MoreBelow`. */
export function useDrawn<T>(all: () => T[] | undefined, isMarked: (item: T) => boolean, screenful: number) {
  const reach = ref(0)
  const items = computed(() => all()?.slice(0, screenful + Math.max(reach.value, all()!.findIndex(isMarked))) ?? [])
  return reactive({
    items,
    isPartial: computed(() => items.value.length < (all()?.length ?? 0)),
    extend: () => (reach.value = items.value.length),
  })
}
