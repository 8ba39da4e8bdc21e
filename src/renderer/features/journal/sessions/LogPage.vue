<script setup lang="ts">
import type { GmLine } from '@main/features/campaign/log'
import { watch } from 'vue'
import { useQuery } from '@/api/query'
import type { Draft } from '@/api/types'
import StoryLines from './StoryLines.vue'

/** One stretch of the whole log. `known` is how it read when last in view, so that it comes back at its old height. */
const props = defineProps<{ filter: Draft<'log.list'>; known?: GmLine[]; unfolded: boolean; markedId?: number }>()
const emit = defineEmits<{ loaded: [GmLine[]] }>()
const lines = useQuery('log.list', () => props.filter)

watch(lines, (loaded) => loaded && emit('loaded', loaded))
</script>

<template>
  <StoryLines
    :class="{ waiting: !lines && !known }"
    :lines="lines ?? known ?? []"
    :unfolded="unfolded"
    :marked-id="markedId"
  />
</template>

<style scoped>
.waiting {
  min-height: 100vh;
}
</style>
