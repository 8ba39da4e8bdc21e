<script setup lang="ts">
import type { NavView } from '@main/features/travel/navData'
import { ref } from 'vue'
import { run } from '@/api/command'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NavRow from './NavRow.vue'

const { record } = defineProps<{ record: NavView }>()
const ship = ref<Picked | null>(null)
</script>

<template>
  <FormDialog
    title="Copy nav data"
    rule="A2"
    verb="Copy"
    :submit="() => run('navData.copy', { id: record.id, toShipId: ship?.id })"
  >
    <NavRow class="card" :record="record" show-ship />
    <FormField label="To" name="toShipId" hint="The copy keeps its date.">
      <ActorPicker v-model="ship" kind="ship" autofocus :except="[record.shipId]" />
    </FormField>
  </FormDialog>
</template>
