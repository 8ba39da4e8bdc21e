<script setup lang="ts">
import type { Region } from '@main/rules/regions'
import { computed, ref, watch } from 'vue'
import { useReference } from '@/api/campaign'
import { run, type RunOptions } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Typed } from '@/api/types'
import ActorPicker, { type Picked } from '@/features/actors/ActorPicker.vue'
import SystemPicker from '@/features/atlas/SystemPicker.vue'
import { announce } from '@/features/checks/rollCheck'
import { useShipChoice } from '@/features/ships/useShipChoice'
import ChipSet from '@/ui/ChipSet.vue'
import DateField from '@/ui/DateField.vue'
import { filled, signed } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'
import WorkingTable from '@/ui/WorkingTable.vue'

const props = defineProps<{ shipId?: number }>()
const reference = useReference()
const { ship, sheet } = useShipChoice(props.shipId)
const [from, to] = [ref<Picked | null>(null), ref<Picked | null>(null)]
const [astrogatorId, rounds] = [ref<number | null>(null), ref<Typed>(10)]
const [began, baseTime, overrule, regions] = [ref(''), ref(''), ref<Typed>(null), ref<Region[]>()]
const able = useQuery('trips.astrogators', () => ship.value && { shipId: ship.value.id })
watch(able, (all) => (astrogatorId.value = all?.[0]?.id ?? null))
const astrogators = computed(() => [
  ...(able.value ?? []).map(({ id, name, modifier }) => ({
    value: id,
    label: `${name} ${modifier === null ? '' : signed(modifier)}`,
  })),
  { value: null, label: 'The computer alone' },
])
const input = () => ({
  ...{
    shipId: ship.value?.id,
    fromId: from.value?.id,
    toId: to.value?.id,
    astrogatorId: astrogatorId.value,
    rounds: rounds.value,
  },
  ...{
    began: filled(began.value),
    baseTime: filled(baseTime.value),
    regions: regions.value,
    dc: { overrule: filled(overrule.value) },
  },
})
const plan = useQuery('trips.plan', input)

async function submit(options: RunOptions) {
  const outcome = await run('trips.jump', input(), options)
  announce('Jump', outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog title="Plot a jump" verb="Jump" :width="560" rolls :submit="submit">
    <div class="columns pair">
      <FormField label="Ship" name="shipId"><ActorPicker v-model="ship" kind="ship" /></FormField>
      <FormField v-if="sheet && !sheet.whereabouts.place" label="From" name="fromId"
        ><SystemPicker v-model="from"
      /></FormField>
      <FormField label="To" name="toId"><SystemPicker v-model="to" autofocus /></FormField>
    </div>
    <div class="columns pair">
      <FormField label="Astrogator" name="astrogatorId"
        ><SelectInput v-model="astrogatorId" :choices="astrogators"
      /></FormField>
      <FormField v-if="astrogatorId" label="Rounds spent plotting" name="rounds"
        ><NumberInput v-model="rounds"
      /></FormField>
    </div>
    <template v-if="plan">
      <ChipSet
        label="Regions travelled"
        :model-value="plan.regions"
        :choices="reference?.regions.map(({ name }) => name) ?? []"
        @update:model-value="regions = [...$event]"
      />
      <WorkingTable class="card" :working="plan.dc" :label="`DC, before the d${plan.band.hazardDie} hazard die`" />
      <p v-if="plan.expected">{{ plan.baseTime }} in hyperspace; expected on {{ plan.expected.text }}.</p>
    </template>
    <div class="columns pair">
      <DateField v-model="began" label="Began" name="began" />
      <FormField label="Base time" name="baseTime"><TextInput v-model="baseTime" /></FormField>
      <FormField label="Overrule the DC" name="dc"><NumberInput v-model="overrule" /></FormField>
    </div>
  </FormDialog>
</template>
