<script setup lang="ts">
import { ref } from 'vue'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import { submitDeed } from './deed'

defineProps<{ shipId: number }>()
const toward = ref<Picked | null>(null)
</script>

<template>
  <FormDialog
    title="Angle the shields"
    rule="S3"
    :verb="toward ? 'Angle them' : 'Even them out'"
    :submit="(options) => submitDeed('Shields', 'stations.angle', { shipId, towardId: toward?.id ?? null }, options)"
  >
    <FormField label="Toward" name="towardId" hint="SR is doubled against that attacker, and halved against the rest.">
      <ActorPicker v-model="toward" autofocus :except="[shipId]" />
    </FormField>
  </FormDialog>
</template>
