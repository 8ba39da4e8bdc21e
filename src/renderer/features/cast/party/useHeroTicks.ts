import { computed, ref } from 'vue'
import { useQuery } from '@/api/query'

/** The PCs, and which of them are ticked: at first, those who are awake and in the group being played. */
export function useHeroTicks() {
  const grid = useQuery('party.grid')
  const heroes = computed(() => grid.value?.heroes ?? [])
  const chosen = ref<number[]>()
  const ticked = computed({
    get: () => chosen.value ?? heroes.value.filter(({ inPlay }) => inPlay).map(({ id }) => id),
    set: (ids) => (chosen.value = ids),
  })
  return { grid, heroes, ticked }
}
