<script setup lang="ts">
import type { Sentence } from '@/api/types'
import { routeTo } from './format'
import RouteLink from './RouteLink.vue'

defineProps<{ text: Sentence; plain?: boolean }>()
</script>

<template>
  <span class="sentence">
    <template v-for="(part, index) in text" :key="index">
      <template v-if="typeof part === 'string'">{{ part }}</template>
      <RouteLink v-else-if="!plain && routeTo(part.ref)" :to="routeTo(part.ref)!" tabindex="-1">
        <b>{{ part.name }}</b>
      </RouteLink>
      <b v-else>{{ part.name }}</b>
    </template>
  </span>
</template>

<style scoped>
.sentence {
  white-space: pre-line;
}
</style>
