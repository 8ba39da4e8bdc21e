<script setup lang="ts">
import type { Output } from '@/api/types'
import DayGrid from './DayGrid.vue'
import { MARKS } from './marks'

defineProps<{ year: Output<'almanac.year'>; chosen?: number }>()
defineEmits<{ choose: [at: number] }>()
</script>

<template>
  <div class="year stack">
    <p class="row muted small">
      <span v-for="{ icon, tone, label } in MARKS" :key="label" class="row tight">
        <component :is="icon" class="toned" :class="tone" />{{ label }}
      </span>
    </p>
    <div class="columns" :style="{ '--column': `${Math.max(5, year.weekdays.length) * 40}px` }">
      <div v-for="(page, index) in year.pages" :key="index" class="stack tight">
        <template v-for="period in page" :key="period.name">
          <component :is="period.kind === 'month' ? 'h3' : 'h2'" class="clip">{{ period.name }}</component>
          <DayGrid
            v-slot="{ day }"
            :period="period"
            :week="year.weekdays.length"
            :today="year.today"
            :chosen="chosen"
            @choose="$emit('choose', $event)"
          >
            <span class="kinds">
              <component
                :is="MARKS[kind].icon"
                v-for="kind in day.kinds"
                :key="kind"
                class="toned"
                :class="MARKS[kind].tone"
              />
            </span>
          </DayGrid>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.year {
  --cell: 31px;
}

.kinds {
  display: flex;
}

.kinds svg.lucide {
  width: 10px;
  height: 10px;
}
</style>
