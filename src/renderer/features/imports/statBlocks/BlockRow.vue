<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { type Block, fits, HEADLINES, isDoubted, numbersOf } from './headlines'

defineProps<{ block: Block; current: boolean }>()
const emit = defineEmits<{ show: []; toggle: [] }>()
</script>

<template>
  <div class="row block" :class="{ current }">
    <input type="checkbox" :aria-label="`Import ${block.name}`" :checked="block.chosen" @change="emit('toggle')" />
    <button class="row grow" :aria-current="current || undefined" @click="emit('show')">
      <span class="row tight grow">
        <b class="clip">{{ block.name }}</b>
        <CircleAlert
          v-if="block.doubts.length"
          class="toned warn"
          role="img"
          aria-hidden="false"
          aria-label="Needs a look"
        />
        <span v-if="block.exists" class="chip">exists</span>
      </span>
      <span
        v-for="(label, field) in HEADLINES"
        :key="field"
        class="cell"
        :class="isDoubted(block, field) ? 'toned warn' : { muted: numbersOf(block)[field] == null }"
        :title="label"
      >
        {{ fits(block, field) ? (numbersOf(block)[field] ?? '—') : '' }}{{ isDoubted(block, field) ? '?' : '' }}
      </span>
    </button>
  </div>
</template>

<style scoped>
.block {
  height: 28px;
  padding: 0 8px;
  border-top: 1px solid var(--line);
}

.current {
  background: var(--accent-wash);
}

.cell {
  flex: 0 0 44px;
  text-align: right;
  white-space: nowrap;
}
</style>
