<script setup lang="ts">
import type { ShipSystem } from '@main/features/combat/shipSystems'
import { computed } from 'vue'
import MeterBar from '@/ui/MeterBar.vue'

const { system } = defineProps<{ system: ShipSystem }>()
const left = computed(() => Math.max(0, (system.maxHp ?? 0) - system.hpLost))
const state = computed(() => {
  const { destroyed, rigged, level, reachable } = system
  return rigged
    ? `rigged, ${level}`
    : destroyed
      ? 'destroyed'
      : level !== 'normal'
        ? level
        : reachable
          ? ''
          : 'out of reach'
})
</script>

<template>
  <button
    type="button"
    class="tile"
    :class="system.destroyed ? 'bad' : system.hpLost || system.level !== 'normal' ? 'warn' : 'good'"
  >
    <span class="row tight"
      ><b class="clip grow">{{ system.name }}</b
      ><span class="fixed">{{ system.maxHp === null ? '—' : left }}</span></span
    >
    <MeterBar :share="system.maxHp ? left / system.maxHp : 0" />
    <span v-if="state" class="clip state" :class="system.reachable || system.destroyed ? 'toned' : 'muted'">{{
      state
    }}</span>
  </button>
</template>

<style scoped>
.tile {
  position: relative;
  display: grid;
  align-content: start;
  gap: 2px;
  padding: 4px 7px 6px;
  border: 1px solid var(--edge);
  border-radius: 4px;
  background: var(--panel);
  font-size: 12px;
}

.tile:hover,
.tile[aria-pressed='true'] {
  border-color: var(--accent);
}

.tile[aria-pressed='true'] {
  box-shadow: 0 0 0 1px var(--accent);
}

.state {
  font-size: 11px;
  line-height: 1.1;
}
</style>
