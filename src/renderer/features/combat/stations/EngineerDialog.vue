<script setup lang="ts">
import { computed, ref } from 'vue'
import type { RunOptions } from '@/api/command'
import type { Output, Typed } from '@/api/types'
import { useBonusTargets } from '@/features/cast/effects/useBonusTargets'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { submitDeed } from './deed'

const DEEDS = {
  power: { title: 'Disable, attenuate or restore', rule: 'S4' },
  divert: { title: 'Divert power', rule: 'S4' },
  quickRig: { title: 'Jury-rig a noncritical system', rule: 'S5' },
  rig: { title: 'Jury-rig a system up one step', rule: 'S5' },
} as const

const { shipId, deed, bridge } = defineProps<{
  shipId: number
  deed: keyof typeof DEEDS
  bridge: Output<'stations.get'>
}>()
const targets = useBonusTargets()
const listed = (systems: typeof bridge.systems) =>
  systems.map(({ key, name, level }) => ({ value: key as string, label: `${name} (${level})` }))
const FITS = {
  power: listed(bridge.systems.filter(({ destroyed }) => !destroyed)),
  divert: listed(bridge.systems.filter(({ impaired, destroyed }) => impaired && !destroyed)),
  quickRig: listed(bridge.systems.filter(({ impaired, noncritical }) => impaired && noncritical)),
  rig: [
    ...(bridge.driveDamaged ? [{ value: 'hyperdrive', label: 'Hyperdrive (damaged)' }] : []),
    ...listed(bridge.systems.filter(({ impaired }) => impaired)),
  ],
}
const boostable = listed(bridge.systems.filter(({ level }) => level === 'normal'))
const system = ref(FITS[deed][0]?.value ?? '')
const to = ref(boostable.find(({ value }) => value === 'shields')?.value ?? boostable[0]?.value ?? '')
const dc = ref<Typed>(15)
const power = ref<'disabled' | 'attenuated' | 'normal'>('attenuated')
const applies = ref('sr')
const value = ref<Typed>(5)
const none = computed(() =>
  FITS[deed].length ? undefined : deed === 'divert' ? 'Disable or attenuate a system first.' : 'No system needs this.',
)

function submit(options: RunOptions) {
  const { title } = DEEDS[deed]
  const work = { shipId, dc: dc.value }
  if (deed === 'power')
    return submitDeed(title, 'stations.setPower', { ...work, system: system.value, power: power.value }, options)
  if (deed === 'divert')
    return submitDeed(
      title,
      'stations.divert',
      { ...work, from: system.value, to: to.value, applies: applies.value, value: value.value },
      options,
    )
  return submitDeed(
    title,
    'stations.juryRig',
    { shipId, system: system.value, dc: deed === 'rig' ? dc.value : undefined },
    options,
  )
}
</script>

<template>
  <FormDialog v-bind="DEEDS[deed]" verb="Roll Mechanics" rolls :width="500" :submit="submit">
    <div class="columns pair">
      <FormField
        :label="deed === 'divert' ? 'From' : 'System'"
        :name="deed === 'divert' ? 'from' : 'system'"
        :hint="none"
      >
        <SelectInput v-model="system" autofocus :choices="FITS[deed]" />
      </FormField>
      <FormField v-if="deed === 'divert'" label="To" name="to"
        ><SelectInput v-model="to" :choices="boostable"
      /></FormField>
      <FormField v-if="deed !== 'quickRig'" label="DC" name="dc"><NumberInput v-model="dc" /></FormField>
    </div>
    <FormField
      v-if="deed === 'power'"
      label="Make it"
      name="power"
      hint="An attenuated system gives half. Restoring one ends the boost that it feeds."
    >
      <SegmentedInput v-model="power" :choices="['disabled', 'attenuated', 'normal']" />
    </FormField>
    <div v-else-if="deed === 'divert'" class="columns pair">
      <FormField label="The boost gives" name="value"><NumberInput v-model="value" /></FormField>
      <FormField label="On" name="applies"><SelectInput v-model="applies" :choices="targets" /></FormField>
    </div>
    <p v-else class="muted">It fails when the encounter ends, or that system is damaged again.</p>
  </FormDialog>
</template>
