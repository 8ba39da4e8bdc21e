<script setup lang="ts">
import { useQuery } from '@/api/query'
import SentenceText from '@/ui/SentenceText.vue'

const { date } = defineProps<{ date: number }>()
const companies = useQuery('whereabouts.day', () => ({ date }))
</script>

<template>
  <section v-if="companies?.length" class="stack tight" aria-label="Where everyone was">
    <h2>Where everyone was</h2>
    <div v-for="{ who, stages } in companies" :key="who[0]?.ref">
      <b>{{ who.map(({ name }) => name).join(', ') }}</b>
      <p v-for="(stage, index) in stages" :key="index" class="small">
        <span v-if="index" class="muted">Then: </span><SentenceText :text="stage" />
      </p>
    </div>
  </section>
</template>
