<script setup lang="ts">
import type { Told } from '@/api/types'
import SentenceText from './SentenceText.vue'

defineProps<{ story: Told[] }>()
</script>

<template>
  <ul class="stack tight">
    <li v-for="line in story" :key="line.id" class="fixed">
      <SentenceText :text="line.text" plain />{{ ' ' }}
      <SentenceText class="muted" :text="line.aside" plain />
    </li>
  </ul>
</template>
