<script setup lang="ts">
import { defineComponent } from 'vue'
import { allQueriesAnswered } from '@/api/query'

/** Holds up the `Suspense` around a screen until its queries are answered, so that it is drawn once, and whole. */
const Waiting = defineComponent({ setup: () => allQueriesAnswered().then(() => () => null) })
</script>

<template>
  <slot />
  <Waiting />
</template>
