<script setup lang="ts">
import FormDialog from '@/ui/FormDialog.vue'
import PlannerChoices from './PlannerChoices.vue'
import PlannerResults from './PlannerResults.vue'
import { providePlanner } from './usePlanner'

const props = defineProps<{ shipId?: number }>()
const planner = providePlanner(props.shipId)
</script>

<template>
  <FormDialog
    title="Plot a jump"
    :verb="planner.stops.length > 1 ? 'Jump the first leg' : 'Jump'"
    :width="820"
    rolls
    :submit="planner.jump"
  >
    <div class="columns planner">
      <PlannerChoices autofocus />
      <PlannerResults />
    </div>
  </FormDialog>
</template>

<style scoped>
.planner {
  gap: 20px;
  min-height: 330px;
}
</style>
