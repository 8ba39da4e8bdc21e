<script setup lang="ts">
import { useQuery } from '@/api/query'
import type { Card } from '@/api/types'
import BondsPanel from '@/features/force/bonds/BondsPanel.vue'
import ForceUsePanel from '@/features/force/forceUse/ForceUsePanel.vue'
import SuitePanel from '@/features/force/powers/SuitePanel.vue'
import TrainingPanel from '@/features/force/powers/TrainingPanel.vue'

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
