<script setup lang="ts">
import SystemPicker from '@/features/world/atlas/SystemPicker.vue'
import FormField from '@/ui/FormField.vue'
import ChoiceAnswer from './ChoiceAnswer.vue'

defineProps<{ near: { id: number; name: string; detail: string }[] }>()
const emit = defineEmits<{ answer: [number] }>()
</script>

<template>
  <ChoiceAnswer
    :options="near.map(({ id, name, detail }) => ({ value: id, label: name, detail }))"
    @answer="emit('answer', $event)"
  />
  <FormField label="Or any other system">
    <SystemPicker :model-value="null" @update:model-value="$event && emit('answer', $event.id)" />
  </FormField>
</template>
