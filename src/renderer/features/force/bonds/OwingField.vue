<script setup lang="ts">
import type { Picked } from '@/ui/choices'
import ChipSet from '@/ui/ChipSet.vue'
import FormField from '@/ui/FormField.vue'

defineProps<{ partners: (Picked | null)[] }>()
const owingIds = defineModel<number[]>({ required: true })
</script>

<template>
  <FormField
    label="Who has no feat slot?"
    name="owingIds"
    hint="They take the feat early, and owe their next. A Chain already in the story costs nothing."
  >
    <ChipSet
      label="Owes a feat"
      :model-value="owingIds"
      :choices="partners.flatMap((partner) => (partner ? { value: partner.id, label: partner.name } : []))"
      @update:model-value="owingIds = [...$event]"
    />
  </FormField>
</template>
