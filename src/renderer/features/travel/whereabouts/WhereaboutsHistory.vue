<script setup lang="ts">
import { ref } from 'vue'
import { useQuery } from '@/api/query'
import PanelBox from '@/ui/PanelBox.vue'
import SentenceText from '@/ui/SentenceText.vue'

const { id } = defineProps<{ id: number }>()
const limit = ref(5)
const history = useQuery('whereabouts.history', () => ({ id, limit: limit.value }))
</script>

<template>
  <PanelBox v-if="history?.length" title="Whereabouts">
    <ul class="divided">
      <li v-for="stay in history" :key="stay.id" class="row wrap">
        <SentenceText class="grow" :text="stay.text" />
        <span class="muted small">{{
          stay.until ? `${stay.since.text} to ${stay.until.text}` : `Since ${stay.since.text}`
        }}</span>
      </li>
    </ul>
    <button v-if="history.length === limit" class="link small" @click="limit = Math.min(10_000, limit * 4)">
      Earlier
    </button>
  </PanelBox>
</template>
