<script setup lang="ts">
import { defineComponent } from 'vue'
import { allRead } from '@/api/query'

/** Holds up the `Suspense` around a screen until its queries are answered, so that it is drawn once, and whole. */
const UntilRead = defineComponent({ setup: () => allRead().then(() => () => null) })
</script>

<template>
  <slot />
  <UntilRead />
</template>
