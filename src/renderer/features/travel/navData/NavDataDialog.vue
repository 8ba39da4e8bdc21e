<script setup lang="ts">
import type { Region } from '@main/rules/regions'
import { ref } from 'vue'
import { useReference } from '@/api/campaign'
import { run } from '@/api/command'
import type { Draft, Typed } from '@/api/types'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import LanePicker from '@/features/world/atlas/LanePicker.vue'
import SystemPicker from '@/features/world/atlas/SystemPicker.vue'
import { useShipChoice } from '@/features/cast/ships/useShipChoice'
import ChipSet from '@/ui/ChipSet.vue'
import { choicesOf } from '@/ui/choices'
import DateField from '@/ui/DateField.vue'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TextInput from '@/ui/TextInput.vue'

const props = defineProps<{ ship?: Picked; from?: Picked; to?: Picked }>()
const reference = useReference()
const { ship: holder } = useShipChoice(props.ship?.id)
const SCOPES = choicesOf({ route: 'A route', lane: 'A hyperlane', regions: 'Regions', galaxy: 'The galaxy' })
const scope = ref<(typeof SCOPES)[number]['value']>('route')
const start = ref(props.from ?? null)
const end = ref(props.to ?? null)
const lane = ref<Picked | null>(null)
const regions = ref<readonly Region[]>([])
const date = ref('')
const source = ref('')
const price = ref<Typed>(null)

function covers(): Draft<'navData.add'>['covers'] {
  if (scope.value === 'route') return { scope: 'route', fromId: start.value?.id, toId: end.value?.id }
  if (scope.value === 'lane') return { scope: 'lane', laneId: lane.value?.id }
  return scope.value === 'regions' ? { scope: 'regions', regions: [...regions.value] } : { scope: 'galaxy' }
}

const submit = () =>
  run('navData.add', {
    shipId: holder.value?.id,
    covers: covers(),
    date: filled(date.value),
    source: source.value,
    price: price.value,
  })
</script>

<template>
  <FormDialog title="Add nav data" rule="A2" :verb="price ? 'Buy' : 'Add'" :width="520" :submit="submit">
    <FormField label="Ship" name="shipId"><ActorPicker v-model="holder" kind="ship" /></FormField>
    <FormField label="It covers"><SegmentedInput v-model="scope" :choices="SCOPES" /></FormField>
    <div v-if="scope === 'route'" class="columns pair">
      <FormField label="Between" name="covers.fromId"><SystemPicker v-model="start" autofocus /></FormField>
      <FormField label="And" name="covers.toId"><SystemPicker v-model="end" /></FormField>
    </div>
    <FormField v-if="scope === 'lane'" label="Jumps with both ends on" name="covers.laneId"
      ><LanePicker v-model="lane"
    /></FormField>
    <FormField v-if="scope === 'regions'" label="Jumps wholly inside" name="covers.regions">
      <ChipSet v-model="regions" label="Regions" :choices="reference?.regions.map(({ name }) => name) ?? []" />
    </FormField>
    <DateField v-model="date" label="Dated" name="date" />
    <div class="columns pair">
      <FormField label="Source" name="source"
        ><TextInput v-model="source" placeholder="Such as port control"
      /></FormField>
      <FormField label="Price in credits" name="price"><NumberInput v-model="price" placeholder="Free" /></FormField>
    </div>
  </FormDialog>
</template>
