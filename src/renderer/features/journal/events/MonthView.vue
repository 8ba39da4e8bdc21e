<script setup lang="ts">
import type { Output } from '@/api/types'
import SecretMark from '@/ui/SecretMark.vue'
import DayGrid from './DayGrid.vue'
import { MARKS } from './marks'

defineProps<{ month: Output<'almanac.month'>; chosen?: number }>()
defineEmits<{ choose: [at: number] }>()
</script>

<template>
  <div class="month stack tight">
    <div class="row tight muted small">
      <span v-for="name in month.weekdays" :key="name" class="grow clip" :title="name">{{ name }}</span>
    </div>
    <template v-for="period in month.periods" :key="period.name">
      <h2 v-if="period.kind !== 'month' || period !== month.periods[0]">
        {{ period.name }}{{ period.kind === 'holiday' ? ' · outside the week' : '' }}
      </h2>
      <DayGrid
        v-slot="{ day }"
        :period="period"
        :week="month.weekdays.length"
        :today="month.today"
        :chosen="chosen"
        @choose="$emit('choose', $event)"
      >
        <span v-for="({ kind, name, secret }, index) in day.marks" :key="index" class="row tight mark" :title="name">
          <SecretMark v-if="secret" />
          <component :is="MARKS[kind].icon" v-else class="toned" :class="MARKS[kind].tone" />
          <span class="clip">{{ name }}</span>
        </span>
        <span v-if="day.more" class="muted">+{{ day.more }} more</span>
      </DayGrid>
    </template>
  </div>
</template>

<style scoped>
.month {
  --cell: max(52px, 9vh - 6px);
}

.mark {
  max-width: 100%;
}

.mark svg.lucide {
  width: 11px;
  height: 11px;
}

h2 {
  margin-top: 6px;
}
</style>
