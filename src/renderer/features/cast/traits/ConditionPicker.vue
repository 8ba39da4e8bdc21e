<script setup lang="ts">
import PopOver from '@/ui/PopOver.vue'
import ConditionChoices from './ConditionChoices.vue'

defineProps<{ actorId: number }>()
</script>

<template>
  <PopOver class="button small">
    <template #trigger>Condition…</template>
    <ConditionChoices :actor-id="actorId" />
  </PopOver>
</template>
