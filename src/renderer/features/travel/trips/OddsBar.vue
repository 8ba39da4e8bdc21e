<script lang="ts">
/** Never 0% or 100% unless it is exactly so. */
export function percent(chance: number): string {
  if (chance < 1e-12 || chance > 1 - 1e-12) return `${Math.round(chance * 100)}%`
  return chance < 0.001 ? '<0.1%' : chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`
}
</script>

<script setup lang="ts">
import type { Odds } from '@main/rules/odds'

defineProps<{ odds: Odds; slim?: boolean }>()
const OUTCOMES = { accident: 'Accident', late: 'Late', standard: 'On time', early: 'Early' } as const
</script>

<template>
  <div class="stack tight" :class="{ slim }" data-testid="odds">
    <div class="bar" aria-hidden="true">
      <template v-for="(label, outcome) in OUTCOMES" :key="outcome">
        <i
          v-if="odds[outcome] > 1e-12"
          :class="outcome"
          :style="{ flexGrow: odds[outcome] * 1000 }"
          :title="`${label}: ${percent(odds[outcome])}`"
        />
      </template>
    </div>
    <dl>
      <div v-for="(label, outcome) in OUTCOMES" :key="outcome" :class="outcome">
        <dt class="muted">{{ label }}</dt>
        <dd class="figure toned">{{ percent(odds[outcome]) }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  gap: 2px;
  height: 14px;
}

i {
  min-width: 2px;
  border-radius: 2px;
  background: var(--fill);
}

i.accident {
  background: repeating-linear-gradient(
    135deg,
    var(--tone) 0 5px,
    color-mix(in srgb, var(--tone) 55%, transparent) 5px 8px
  );
}

dl {
  display: flex;
  justify-content: space-between;
  font-size: 11px;
  white-space: nowrap;
}

dd {
  font-size: 17px;
  line-height: 1.2;
}

.slim .bar {
  height: 6px;
}

.slim dd {
  font-size: 12px;
}
</style>
