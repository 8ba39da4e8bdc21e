<script setup lang="ts">
import { ref } from 'vue'
import type { RunOptions } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Typed } from '@/api/types'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import CheckBox from '@/ui/CheckBox.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import TextInput from '@/ui/TextInput.vue'
import { submitDeed } from './deed'

const DEEDS = {
  stunt: { title: 'A stunt', rule: 'S1' },
  move: { title: 'Move', rule: 'S1' },
  getUnder: { title: 'Get under the shields', rule: 'U1' },
  trench: { title: 'Trench run', rule: 'U3' },
} as const

const { shipId, deed, speed } = defineProps<{ shipId: number; deed: keyof typeof DEEDS; speed: number | null }>()
const target = ref<Picked | null>(null)
const takeTen = ref(false)
const maneuvering = ref(false)
const dc = ref<Typed>(15)
const extraDc = ref<Typed>(null)
const squares = ref<Typed>(speed)
const stunt = ref('')
const skim = useQuery('skimming.get', () => ({ shipId, targetId: target.value?.id }))

function submit(options: RunOptions) {
  const { title } = DEEDS[deed]
  if (deed === 'stunt')
    return submitDeed(title, 'stations.stunt', { shipId, dc: dc.value, stunt: stunt.value }, options)
  if (deed === 'move')
    return submitDeed(title, 'stations.move', { shipId, squares: squares.value ?? undefined }, options)
  if (deed === 'trench')
    return submitDeed(
      title,
      'skimming.trench',
      { shipId, maneuvering: maneuvering.value, extraDc: extraDc.value ?? 0 },
      options,
    )
  return submitDeed(
    title,
    'skimming.getUnder',
    { shipId, targetId: target.value?.id, takeTen: takeTen.value && skim.value?.approach.mayTakeTen },
    options,
  )
}
</script>

<template>
  <FormDialog
    v-bind="DEEDS[deed]"
    :verb="deed === 'move' ? 'Move' : 'Fly it'"
    :rolls="deed !== 'move'"
    :submit="submit"
  >
    <FormField v-if="deed === 'move'" label="Squares" name="squares"
      ><NumberInput v-model="squares" autofocus
    /></FormField>
    <div v-else-if="deed === 'stunt'" class="columns pair">
      <FormField label="What it is" name="stunt"><TextInput v-model="stunt" autofocus /></FormField>
      <FormField label="Pilot DC" name="dc"><NumberInput v-model="dc" /></FormField>
    </div>
    <template v-else-if="deed === 'getUnder'">
      <FormField
        label="It ends its move in the square of"
        name="targetId"
        :hint="target ? `Pilot DC ${skim?.approach.dc}. Failure rams the shields.` : undefined"
      >
        <ActorPicker v-model="target" kind="ship" autofocus :except="[shipId]" />
      </FormField>
      <CheckBox v-if="skim?.approach.mayTakeTen" v-model="takeTen">Take 10</CheckBox>
    </template>
    <template v-else-if="skim">
      <p>
        {{ skim.under ? `In the trenches of ${skim.under.name}` : 'In a canyon' }}: Pilot DC
        {{ skim.trench[maneuvering ? 'maneuvering' : 'still'] }}, now and at the start of each turn.
      </p>
      <CheckBox v-if="skim.under" v-model="maneuvering">{{ skim.under.name }} is maneuvering</CheckBox>
      <FormField label="Add to the DC" name="extraDc"><NumberInput v-model="extraDc" placeholder="+0" /></FormField>
    </template>
  </FormDialog>
</template>
