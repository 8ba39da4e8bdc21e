<script setup lang="ts">
import type { Chosen } from '@main/features/campaign/history'
import { computed } from 'vue'
import { useQuery } from '@/api/query'
import type { Question, Typed } from '@/api/types'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'
import RecordChoice from './RecordChoice.vue'
import RollField from './RollField.vue'

/** One of a step's questions, with the answer that stands. */
const { question, answer } = defineProps<{ question: Question; answer: unknown; thrown?: number[]; problem?: string }>()
const emit = defineEmits<{ change: [unknown] }>()
const system = useQuery('systems.get', () => (question.type === 'system' && answer ? { id: Number(answer) } : null))
const systems = computed((): Chosen[] | undefined => {
  const found = system.value
  return found && [{ ref: `system:${found.id}`, id: found.id, name: found.name }]
})
const set = (next: unknown) => emit('change', next)
</script>

<template>
  <RollField
    v-if="question.type === 'roll'"
    :question="question"
    :answer="answer"
    :thrown="thrown"
    :problem="problem"
    @change="set"
  />
  <FormField v-else :label="question.title" :hint="question.detail" :problem="problem">
    <SelectInput
      v-if="question.type === 'choice'"
      :choices="question.options.filter(({ disabled }) => !disabled)"
      :model-value="answer"
      @update:model-value="set"
    />
    <NumberInput v-else-if="question.type === 'number'" :model-value="answer as Typed" @update:model-value="set" />
    <TextInput v-else-if="question.type === 'text'" :model-value="String(answer)" @update:model-value="set" />
    <RecordChoice v-else-if="systems" :types="['system']" :first="systems" @change="$event[0] && set($event[0].id)" />
  </FormField>
</template>
