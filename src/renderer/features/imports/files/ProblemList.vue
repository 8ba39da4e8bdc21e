<script setup lang="ts">
import type { Problem } from '@main/features/imports/files'
import { fileNameOf } from './outcome'

defineProps<{ problems: Problem[] }>()
</script>

<template>
  <ul v-if="problems.length" class="card scroll fixed problems" role="alert" tabindex="0">
    <li v-for="({ source, message }, index) in problems.slice(0, 100)" :key="index" :title="source">
      <b class="toned warn">{{ fileNameOf(source) }}</b> {{ message }}
    </li>
    <li v-if="problems.length > 100" class="muted">And {{ problems.length - 100 }} more.</li>
  </ul>
</template>

<style scoped>
.problems {
  max-height: 96px;
}
</style>
