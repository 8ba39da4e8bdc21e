<script setup lang="ts">
import type { Chosen, Field } from '@main/features/campaign/history'
import { computed, shallowRef } from 'vue'
import type { Typed } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import ChipSet from '@/ui/ChipSet.vue'
import { filled } from '@/ui/format'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'
import RecordChoice from './RecordChoice.vue'

/** One field of a step's input. It emits null when it is emptied. */
const { field } = defineProps<{ field: Field; problem?: string }>()
const emit = defineEmits<{ change: [unknown] }>()
const value = shallowRef(field.value)
const isWide = computed(() => field.control === 'prose' || ('many' in field && field.many))
const NONE = { value: null, label: 'None' }

function set(next: unknown): void {
  value.value = next
  emit('change', filled(next) ?? null)
}

function setRecords(records: Chosen[]): void {
  if (field.control !== 'record') return
  const values = records.map(({ id, ref }) => (field.byRef ? ref : id))
  set(field.many ? values : values[0])
}
</script>

<template>
  <CheckBox v-if="field.control === 'switch'" class="switch" :model-value="Boolean(value)" @update:model-value="set">
    {{ field.label }}
  </CheckBox>
  <FormField v-else :class="{ wide: isWide }" :label="field.label" :problem="problem">
    <RecordChoice
      v-if="field.control === 'record'"
      :types="field.types"
      :first="field.chosen"
      :many="field.many"
      @change="setRecords"
    />
    <ChipSet
      v-else-if="field.control === 'choice' && field.many"
      :label="field.label"
      :choices="field.options"
      :model-value="(value ?? []) as string[]"
      @update:model-value="set"
    />
    <SelectInput
      v-else-if="field.control === 'choice'"
      :choices="field.optional ? [NONE, ...field.options] : field.options"
      :model-value="value"
      @update:model-value="set"
    />
    <NumberInput v-else-if="field.control === 'number'" :model-value="value as Typed" @update:model-value="set" />
    <TextInput v-else :long="field.control === 'prose'" :model-value="String(value ?? '')" @update:model-value="set" />
  </FormField>
</template>

<style scoped>
.wide {
  grid-column: 1 / -1;
}

.switch {
  align-self: end;
}
</style>
