<script setup lang="ts">
import { ref } from 'vue'
import { useQuery } from '@/api/query'
import type { Ref } from '@/api/types'
import PanelBox from '@/ui/PanelBox.vue'
import LogLine from './LogLine.vue'

/** All that the log says of one record, newest first. */
const { about } = defineProps<{ about: Ref; title: string }>()
const limit = ref(12)
const lines = useQuery('log.list', () => ({ about, limit: limit.value }))
</script>

<template>
  <PanelBox :title="title">
    <p v-if="lines?.length === 0" class="muted">Nothing has been logged yet.</p>
    <div>
      <LogLine
        v-for="(line, index) in lines"
        :key="line.id"
        :line="line"
        :show-day="line.when.day !== lines?.[index - 1]?.when.day"
      />
    </div>
    <button v-if="lines?.length === limit" class="link small" @click="limit = Math.min(100_000, limit * 4)">
      Earlier
    </button>
  </PanelBox>
</template>
