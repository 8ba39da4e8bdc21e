<script setup lang="ts">
import { reactive, ref } from 'vue'
import { useRouter } from 'vue-router'
import { run } from '@/api/command'
import type { Typed } from '@/api/types'
import type { Picked } from '@/ui/choices'
import SystemPicker from '@/features/world/atlas/SystemPicker.vue'
import CheckBox from '@/ui/CheckBox.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TextInput from '@/ui/TextInput.vue'
import { OWNERS } from './kinds'

const router = useRouter()
const ship = reactive({ name: '', party: true, hyperdrive: null as Typed, navicomputer: true, astromech: false })
const system = ref<Picked | null>(null)

async function submit() {
  const outcome = await run('ships.create', { ...ship, systemId: system.value?.id })
  if (outcome.done) await router.push(`/ships/${outcome.done.value.id}`)
  return outcome
}
</script>

<template>
  <FormDialog title="New ship" verb="Create" :submit="submit">
    <FormField label="Name" name="name"><TextInput v-model="ship.name" autofocus /></FormField>
    <div class="columns pair">
      <FormField label="Hyperdrive rating" name="hyperdrive"
        ><NumberInput v-model="ship.hyperdrive" placeholder="Such as 2"
      /></FormField>
      <FormField label="Where it is" name="systemId"><SystemPicker v-model="system" /></FormField>
    </div>
    <div class="row">
      <CheckBox v-model="ship.navicomputer">Navicomputer</CheckBox>
      <CheckBox v-model="ship.astromech">Astromech</CheckBox>
      <SegmentedInput v-model="ship.party" class="push" label="Whose" :choices="OWNERS" />
    </div>
  </FormDialog>
</template>
