<script setup lang="ts">
import { ref } from 'vue'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'

const { actorId } = defineProps<{ actorId: number }>()
const conditions = useQuery('traits.list', () => ({ kind: 'condition' as const }))
const lasts = ref('')

async function put(key: string, { target }: MouseEvent): Promise<void> {
  const popover = (target as HTMLElement).closest<HTMLElement>('[popover]')
  if (await act('traits.put', { actorId, key, lasts: lasts.value.trim() || undefined })) popover?.hidePopover()
}
</script>

<template>
  <div class="stack tight choices">
    <div class="row wrap tight" role="group" aria-label="Conditions">
      <button
        v-for="{ key, name, summary } in conditions"
        :key="key"
        type="button"
        class="chip"
        :title="summary"
        @click="put(key, $event)"
      >
        <span class="clip">{{ name }}</span>
      </button>
    </div>
    <input
      v-model="lasts"
      aria-label="Lasts"
      placeholder="For its usual time, or first type 2 rounds, 1h, encounter…"
    />
  </div>
</template>

<style scoped>
.choices {
  width: 400px;
  padding: 4px;
}
</style>
