<script setup lang="ts">
import { useQuery } from '@/api/query'
import SeenPanel from '@/features/journal/people/SeenPanel.vue'
import StandingPanel from '@/features/world/standings/StandingPanel.vue'
import TiesPanel from '@/features/world/ties/TiesPanel.vue'

/** Who a character is to the party. It stands on their page and on their sheet. */
const { id } = defineProps<{ id: number }>()
const person = useQuery('people.get', () => ({ id }))
</script>

<template>
  <div v-if="person" class="columns">
    <div v-if="!person.party" class="stack">
      <StandingPanel :about="person" title="Attitude" />
      <SeenPanel :person="person" />
    </div>
    <TiesPanel :about="person" :lists="['memberOf', 'relationships', 'holdings']" />
  </div>
</template>
