<script setup lang="ts">
import type { Wording } from '@main/features/force/catalog'

defineProps<{ text: string; wording: Wording }>()
</script>

<template>
  <div class="card stack tight">
    <p v-if="text">{{ text }}</p>
    <p class="muted small">{{ wording.summary }}</p>
    <dl v-if="wording.lines.length" class="small">
      <template v-for="({ when, does }, index) in wording.lines" :key="index">
        <dt>{{ when }}</dt>
        <dd>{{ does }}</dd>
      </template>
    </dl>
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(30%) 1fr;
  gap: 2px 10px;
  margin: 0;
}

dt {
  font-weight: 600;
}

dd {
  margin: 0;
}
</style>
