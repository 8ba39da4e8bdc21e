<script setup lang="ts">
import type { Typed, Working } from '@/api/types'
import { numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import WorkingNumber from '@/ui/WorkingNumber.vue'

defineProps<{
  label: string
  value: number | null
  save: (value: Typed) => Promise<string | undefined>
  /** What it comes to in play. It is shown where that differs from what is printed. */
  now?: Working | null
  note?: string
}>()
</script>

<template>
  <div class="cell">
    <span class="muted label clip" aria-hidden="true">{{ label }}</span>
    <InlineEdit
      class="figure value"
      :placeholder="now ? String(now.total) : '—'"
      :label="label"
      :value="value"
      :save="(text) => save(numberIn(text))"
    />
    <WorkingNumber
      v-if="now && now.total !== value"
      class="small"
      :class="value === null ? 'muted' : now.total < value ? 'toned warn' : 'toned accent'"
      :working="now"
      :label="label"
    >
      {{ value === null ? 'worked out' : `now ${now.total}` }}
    </WorkingNumber>
    <span v-else-if="note" class="small muted">{{ note }}</span>
  </div>
</template>

<style scoped>
.cell {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  align-items: center;
  text-align: center;
}

.label {
  max-width: 100%;
  font-size: 11px;
}

.value {
  max-width: 72px;
  font-size: 18px;
  line-height: 1.2;
}
</style>
