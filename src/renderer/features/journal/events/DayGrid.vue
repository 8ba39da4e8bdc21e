<script setup lang="ts" generic="D extends { day: number; at: number; text: string }">
/** The days of one month or festival, under their weekdays. */
defineProps<{
  period: { name: string; weekday: number | null; days: D[] }
  week: number
  today: number
  chosen?: number
}>()
defineEmits<{ choose: [at: number] }>()
</script>

<template>
  <div class="days" role="group" :aria-label="period.name" :style="{ gridTemplateColumns: `repeat(${week}, 1fr)` }">
    <button
      v-for="(day, index) in period.days"
      :key="day.at"
      class="day"
      :class="{ past: day.at < today }"
      :style="index ? {} : { gridColumnStart: (period.weekday ?? 0) + 1 }"
      :title="day.text"
      :tabindex="day.at === chosen ? 0 : -1"
      :aria-pressed="day.at === chosen"
      :aria-current="day.at === today ? 'date' : undefined"
      @click="$emit('choose', day.at)"
    >
      <span class="number">{{ day.day }}</span>
      <slot :day="day" />
    </button>
  </div>
</template>

<style scoped>
.days {
  display: grid;
  gap: 2px;
}

.day {
  display: flex;
  flex-direction: column;
  min-height: var(--cell);
  padding: 2px 4px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--panel);
  font-size: 11px;
  line-height: 1.3;
}

.past {
  background: none;
  color: var(--muted);
}

.day:hover,
.day[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.number {
  align-self: flex-start;
  white-space: nowrap;
}

[aria-current] .number {
  padding: 0 4px;
  border-radius: 7px;
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}
</style>
