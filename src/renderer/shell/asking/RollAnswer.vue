<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Question, Typed } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import { filled, numberIn, toggled } from '@/ui/format'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TextInput from '@/ui/TextInput.vue'
import WorkingTable from '@/ui/WorkingTable.vue'

const props = defineProps<{ question: Extract<Question, { type: 'roll' }>; problem?: string }>()
const emit = defineEmits<{ answer: [unknown] }>()
const faces = ref('')
const total = ref<Typed>(null)
const natural = ref<1 | 20 | undefined>()
const extra = ref<Typed>(null)
const offers = ref<string[]>([])
const isCheck = computed(() => props.question.modifier !== undefined)
const NATURALS = [
  { value: undefined, label: 'Neither' },
  { value: 1, label: 'Natural 1' },
  { value: 20, label: 'Natural 20' },
] as const

function answer(): void {
  const shown = faces.value.split(/[\s,+]+/).filter(Boolean)
  const called = total.value === null ? undefined : { total: total.value, natural: natural.value }
  emit('answer', {
    ...(called ?? { faces: shown.length ? shown.map(numberIn) : undefined }),
    offers: offers.value,
    lines: filled(extra.value) === undefined ? undefined : [{ source: 'Added by the GM', value: extra.value }],
  })
}
</script>

<template>
  <form class="stack fixed" @submit.prevent="answer">
    <div class="columns pair">
      <FormField
        :label="question.dice > 1 ? `The faces of ${question.notation}` : `The ${question.notation} shows`"
        :problem="total === null ? problem : undefined"
      >
        <TextInput v-model="faces" autofocus placeholder="Enter rolls it" :disabled="total !== null" />
      </FormField>
      <FormField label="Or the total called out" :problem="total === null ? undefined : problem">
        <NumberInput v-model="total" />
      </FormField>
      <FormField v-if="isCheck" label="GM’s modifier"><NumberInput v-model="extra" placeholder="+0" /></FormField>
    </div>
    <SegmentedInput v-if="isCheck && total !== null" v-model="natural" label="The die showed" :choices="NATURALS" />
    <WorkingTable v-if="question.modifier?.lines.length" :working="question.modifier" label="Modifier" modifier />
    <div v-if="question.offers.length">
      <CheckBox
        v-for="offer in question.offers"
        :key="offer.value"
        :model-value="offers.includes(offer.value)"
        :disabled="Boolean(offer.disabled)"
        @update:model-value="offers = toggled(offers, offer.value)"
      >
        {{ offer.label }} <span class="muted small">{{ offer.disabled ?? offer.detail }}</span>
      </CheckBox>
    </div>
    <button class="button primary">
      <Dices />{{ faces || total !== null ? 'Use this roll' : `Roll ${question.notation}` }}
    </button>
  </form>
</template>
