<script setup lang="ts">
import type { TripView } from '@main/features/travel/trips'
import { ref } from 'vue'
import { run } from '@/api/command'
import type { Picked } from '@/ui/choices'
import SystemPicker from '@/features/world/atlas/SystemPicker.vue'
import DateField from '@/ui/DateField.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'

const { trip } = defineProps<{ trip: TripView }>()
const arrives = ref('')
const to = ref<Picked | null>(trip.to)

const submit = () =>
  run('trips.overrule', { id: trip.id, arrives: arrives.value.trim() || trip.expected.at, toId: to.value?.id })
</script>

<template>
  <FormDialog title="Overrule the arrival" rule="A9" verb="Overrule" :submit="submit">
    <p class="muted">
      The dice said: {{ trip.fateText }}. That is forgotten, and the players learn nothing until the ship comes out.
    </p>
    <DateField v-model="arrives" label="It arrives" name="arrives" placeholder="When expected" autofocus />
    <FormField label="At" name="toId"><SystemPicker v-model="to" /></FormField>
  </FormDialog>
</template>
