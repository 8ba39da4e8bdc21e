<script setup lang="ts">
import type { Output } from '@/api/types'

defineProps<{ outcome: Output<'history.correct'> }>()

/** More rewritten lines than this are only counted. */
const MOST_LINES = 40
</script>

<template>
  <ul v-if="outcome.differences.length" class="stack tight">
    <li v-for="(difference, index) in outcome.differences" :key="index" class="fixed">
      <strong>{{ difference }}</strong>
    </li>
  </ul>
  <ul v-if="outcome.lost.length" class="stack tight toned warn" aria-label="Steps that can no longer happen">
    <li v-for="({ label, why }, index) in outcome.lost" :key="index" class="fixed">
      “{{ label }}” can no longer happen, and is left out. {{ why }}
    </li>
  </ul>
  <ul v-if="outcome.lines.length" class="stack tight small" aria-label="The log">
    <li v-for="{ id, was, is } in outcome.lines.slice(0, MOST_LINES)" :key="id" class="fixed">
      <del v-if="was" class="muted">{{ was }}</del>
      <ins v-if="is">{{ is }}</ins>
    </li>
    <li v-if="outcome.lines.length > MOST_LINES" class="muted">
      The log differs in {{ outcome.lines.length }} lines in all.
    </li>
  </ul>
  <p v-else-if="!outcome.differences.length">The log reads the same, and only what this step saved changes.</p>
  <p v-if="outcome.redosLost" class="small toned warn">What you have undone can no longer be redone.</p>
</template>

<style scoped>
del,
ins {
  display: block;
}

ins {
  text-decoration: none;
}
</style>
