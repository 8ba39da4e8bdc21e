<script setup lang="ts">
import { useQuery } from '@/api/query'
import type { Card } from '@/api/types'
import BondsPanel from '@/features/bonds/BondsPanel.vue'
import ForceUsePanel from './ForceUsePanel.vue'
import SuitePanel from './SuitePanel.vue'
import TrainingPanel from './TrainingPanel.vue'

const { actor } = defineProps<{ actor: Card }>()
const force = useQuery('powers.get', () => ({ actorId: actor.id }))
</script>

<template>
  <div v-if="force" class="columns">
    <div class="stack">
      <SuitePanel :actor="actor" :force="force" />
      <ForceUsePanel :actor="actor" :force="force" />
    </div>
    <div class="stack">
      <BondsPanel :character="actor" />
      <TrainingPanel :actor="actor" :force="force" />
    </div>
  </div>
</template>
