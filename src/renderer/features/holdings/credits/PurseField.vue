<script setup lang="ts">
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import FormField from '@/ui/FormField.vue'

const { label = 'Purse', name = 'holderId' } = defineProps<{ label?: string; name?: string }>()
/** Null is the party. */
const holder = defineModel<Picked | null>({ required: true })
</script>

<template>
  <FormField :label="label" :name="name"><ActorPicker v-model="holder" placeholder="The party" /></FormField>
</template>
