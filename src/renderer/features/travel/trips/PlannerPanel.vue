<script setup lang="ts">
import { Rocket } from '@lucide/vue'
import { ref } from 'vue'
import CheckBox from '@/ui/CheckBox.vue'
import { useForm } from '@/ui/useForm'
import PlannerChoices from './PlannerChoices.vue'
import PlannerResults from './PlannerResults.vue'
import { usePlanner } from './usePlanner'

const planner = usePlanner()
const { send, problem, edited } = useForm(planner.jump)
const typesDice = ref(false)
</script>

<template>
  <form
    class="stack grow"
    aria-label="Planner"
    novalidate
    @submit.prevent="send($event.target as HTMLFormElement, { typesDice })"
    @input="edited"
  >
    <div class="scroll stack grow body">
      <PlannerChoices class="fixed" />
      <PlannerResults class="fixed"
        >Pick two systems on the map to plot between them. Shift-click adds a further stop.</PlannerResults
      >
    </div>
    <footer class="row wrap">
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <CheckBox v-model="typesDice" class="muted small">Type in every roll</CheckBox>
      <button class="button primary push">
        <Rocket />{{ planner.stops.length > 1 ? 'Jump the first leg' : 'Jump' }}
      </button>
    </footer>
  </form>
</template>

<style scoped>
form {
  gap: 0;
  min-height: 0;
}

.body {
  padding: 10px 12px;
}

footer {
  padding: 8px 12px;
  border-top: 1px solid var(--line);
}
</style>
