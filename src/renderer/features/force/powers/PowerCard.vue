<script setup lang="ts">
import type { PowerCard } from '@main/features/force/powers'
import { computed } from 'vue'

const { power } = defineProps<{ power: PowerCard; small?: boolean }>()
const details = computed(() => {
  const { summary, lines } = power.wording
  return [power.text, summary, ...lines.map(({ when, does }) => `${when}: ${does}`)].filter(Boolean).join('\n')
})
</script>

<template>
  <button
    type="button"
    class="power"
    :class="[power.descriptors.includes('dark') ? 'bad' : 'accent', { spent: power.spent >= power.copies, small }]"
    :aria-label="`${power.name}, ${power.copies - power.spent} of ${power.copies} left`"
    :title="details"
    :disabled="power.spent >= power.copies"
  >
    <b>{{ power.name }}</b>
    <span v-if="!small" class="muted tags">{{ power.text || [power.kind, ...power.descriptors].join(' · ') }}</span>
    <span class="row uses"
      ><i v-for="use in power.copies" :key="use" :class="{ left: use <= power.copies - power.spent }"
    /></span>
  </button>
</template>

<style scoped>
.power {
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
  min-height: 78px;
  padding: 7px 9px 9px;
  border: 1px solid var(--edge);
  border-top: 2px solid var(--tone);
  border-radius: var(--radius);
  background: var(--raised);
  line-height: 1.25;
  overflow-wrap: normal;
}

.power:hover:enabled {
  border-color: var(--tone);
}

.power.spent {
  border: 1px dashed var(--edge);
  background: none;
  color: var(--muted);
  opacity: 1;
}

.small {
  flex-direction: row;
  align-items: center;
  gap: 6px;
  width: auto;
  height: auto;
  min-height: 24px;
  padding: 2px 7px;
  border-top: 1px solid var(--edge);
  border-left: 2px solid var(--tone);
}

.tags {
  margin: 2px 0 8px;
  font-size: 11px;
}

.uses {
  flex-wrap: wrap;
  gap: 4px;
}

.power:not(.small) .uses {
  margin-top: auto;
}

i {
  width: 7px;
  height: 7px;
  border: 1px solid var(--muted);
  rotate: 45deg;
}

.left {
  border-color: var(--tone);
  background: var(--tone);
}
</style>
