<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Question, Typed } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import { numberIn, toggled } from '@/ui/format'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import TextInput from '@/ui/TextInput.vue'

interface RollAnswer {
  faces?: Typed[]
  total?: Typed
  offers?: string[]
}

/** `thrown` are the faces that Starlane rolled, where the GM gave none. */
const props = defineProps<{
  question: Extract<Question, { type: 'roll' }>
  answer: unknown
  thrown?: number[]
  problem?: string
}>()
const emit = defineEmits<{ change: [RollAnswer] }>()

const given = computed((): RollAnswer => {
  const { answer } = props
  if (Array.isArray(answer)) return { faces: answer as number[] }
  if (typeof answer === 'number') return { total: answer }
  return typeof answer === 'object' ? { ...answer } : {}
})
const shown = () => (given.value.faces ?? (given.value.total == null ? props.thrown : []) ?? []).join(' ')
const faces = ref(shown())
/** Once the GM types here, a new comparison must not write over it. */
let isTyped = false
watch(shown, (text) => isTyped || (faces.value = text))

function setFaces(text: string): void {
  isTyped = true
  faces.value = text
  const typed = text.split(/[\s,+]+/).filter(Boolean)
  emit('change', { ...given.value, total: undefined, faces: typed.length ? typed.map(numberIn) : undefined })
}

function setTotal(total: Typed): void {
  isTyped = false
  emit('change', { ...given.value, faces: undefined, total: total ?? undefined })
}

const toggle = (offer: string) => emit('change', { ...given.value, offers: toggled(given.value.offers ?? [], offer) })
</script>

<template>
  <div class="stack tight" role="group" :aria-label="question.title">
    <div class="columns pair">
      <FormField :label="`${question.title}: ${question.notation} shows`" :problem="problem">
        <TextInput :model-value="faces" placeholder="Starlane rolls it" @update:model-value="setFaces" />
      </FormField>
      <FormField label="Or the total called out">
        <NumberInput :model-value="given.total ?? null" @update:model-value="setTotal" />
      </FormField>
    </div>
    <CheckBox
      v-for="offer in question.offers.filter(({ disabled }) => !disabled)"
      :key="offer.value"
      :model-value="given.offers?.includes(offer.value) ?? false"
      @update:model-value="toggle(offer.value)"
    >
      {{ offer.label }}
    </CheckBox>
  </div>
</template>
