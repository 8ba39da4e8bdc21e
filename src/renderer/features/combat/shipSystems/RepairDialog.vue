<script setup lang="ts">
import { computed, ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Output, Typed } from '@/api/types'
import { showResult } from '@/ui/showResult'
import { choicesOf } from '@/ui/choices'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'

const { ship } = defineProps<{ ship: Output<'ships.get'> }>()
const state = useQuery('shipSystems.get', () => ({ shipId: ship.id }))
const broken = computed(() => [
  ...(ship.drive !== 'working' || ship.backupDamaged ? [{ value: 'hyperdrive', label: 'Hyperdrive' }] : []),
  ...(state.value?.systems ?? []).flatMap(({ key, name, hpLost }) =>
    hpLost ? { value: key as string, label: name } : [],
  ),
])
const where = ref<'field' | 'dock'>('field')
const system = ref<string>()
const dc = ref<Typed>(20)
const price = ref<Typed>(null)
const takes = ref('1 hour')

async function submit(options: RunOptions) {
  const work = { shipId: ship.id, takes: filled(takes.value), price: price.value }
  const inField = () =>
    run(
      'shipSystems.repair',
      { ...work, system: system.value ?? broken.value[0]?.value ?? 'hyperdrive', dc: dc.value },
      options,
    )
  const outcome = await (where.value === 'dock' ? run('shipSystems.dock', work) : inField())
  showResult('Repairs', outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog :title="`Repair ${ship.name}`" verb="Repair" :rolls="where === 'field'" :submit="submit">
    <SegmentedInput v-model="where" label="Where" :choices="choicesOf({ field: 'In the field', dock: 'In dock' })" />
    <p v-if="where === 'dock'" class="muted">
      A dock mends everything: hull, shields, condition, systems and hyperdrive.
    </p>
    <p v-else-if="!broken.length" class="muted">
      No system needs the engineer. Hull damage is mended from the Condition panel, or in dock.
    </p>
    <div v-else class="columns pair">
      <FormField label="The engineer repairs" name="system">
        <SelectInput
          :model-value="system ?? broken[0]?.value"
          :choices="broken"
          @update:model-value="system = $event"
        />
      </FormField>
      <FormField label="Mechanics DC" name="dc"><NumberInput v-model="dc" /></FormField>
    </div>
    <FormField label="It takes" name="takes" hint="The clock moves on. Leave it empty if the time has already passed."
      ><TextInput v-model="takes"
    /></FormField>
    <FormField label="Price in credits" name="price"><NumberInput v-model="price" placeholder="Free" /></FormField>
  </FormDialog>
</template>
