<script setup lang="ts" generic="K">
import { Check } from '@lucide/vue'

defineProps<{ label: string; toggles: readonly { key: K; name: string; summary?: string }[]; chosen: readonly K[] }>()
defineEmits<{ toggle: [K] }>()
</script>

<template>
  <div v-if="toggles.length" class="row wrap tight" role="group" :aria-label="label">
    <!-- A click leaves the focus where the rolls are typed. -->
    <button
      v-for="{ key, name, summary } in toggles"
      :key="String(key)"
      type="button"
      class="chip"
      :title="summary"
      :aria-pressed="chosen.includes(key)"
      @mousedown.prevent
      @click="$emit('toggle', key)"
    >
      <Check v-if="chosen.includes(key)" /><span class="clip">{{ name }}</span>
    </button>
  </div>
</template>
