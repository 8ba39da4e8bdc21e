<script setup lang="ts">
import type { Sentence } from '@/api/types'
import { routeTo } from './records'
import RouteLink from './RouteLink.vue'
import { insideOf, splitSecrets } from '@main/rules/secretText'

defineProps<{ text: Sentence; plain?: boolean }>()
</script>

<template>
  <span class="sentence">
    <template v-for="(part, index) in text" :key="index">
      <template v-if="typeof part === 'string'">
        <template v-for="(piece, at) in splitSecrets(part)" :key="at">
          <span v-if="piece.secret" class="passage" title="Secret from the players">{{ insideOf(piece.text) }}</span>
          <template v-else>{{ piece.text }}</template>
        </template>
      </template>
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

.passage {
  padding: 0 4px;
  border-left: 2px dashed var(--secret);
  background: var(--secret-wash);
}
</style>
