<script setup lang="ts">
import type { Listing } from '@main/features/force/catalog'
import { reactive } from 'vue'
import { run } from '@/api/command'
import { useQuery } from '@/api/query'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'

const { listing } = defineProps<{ listing: Listing }>()
const builder = useQuery('catalog.parts', () => ({}))
const { works } = listing
const aim = reactive({
  action: works.action ?? null,
  targets: works.targets ?? null,
  range: works.range ?? '',
  defense: works.defense ?? null,
  only: works.only ?? null,
  cancels: works.cancels ?? null,
  beats: works.beats ?? false,
  halfOnMiss: works.halfOnMiss ?? false,
  deflectable: works.deflectable ?? false,
  unspent: works.unspent ?? false,
})
const keep = reactive({ rerolls: false, steady: false, ...works.keep, action: works.keep?.action ?? null })
const orElse = <V extends string>(label: string, labels: Record<V, string>) => [
  { value: null, label },
  ...choicesOf(labels),
]

const submit = () =>
  run('catalog.edit', { id: listing.id, works: { ...aim, keep: keep.action && { ...keep, action: keep.action } } })
</script>

<template>
  <FormDialog :title="`Using ${listing.name}`" verb="Save" rule="W1" :width="540" :submit="submit">
    <template v-if="builder">
      <div class="columns pair">
        <FormField label="Action"
          ><SelectInput v-model="aim.action" :choices="orElse('As its descriptors say', builder.actions)"
        /></FormField>
        <FormField label="Aimed at"
          ><SelectInput v-model="aim.targets" :choices="orElse('As its descriptors say', builder.targets)"
        /></FormField>
        <FormField label="Range" name="works.range"
          ><TextInput v-model="aim.range" placeholder="12 squares"
        /></FormField>
        <FormField label="Works only on"
          ><SelectInput v-model="aim.only" :choices="orElse('Anyone', builder.fitTargets)"
        /></FormField>
        <FormField label="Against"
          ><SelectInput v-model="aim.defense" :choices="orElse('No defense', builder.defenses)"
        /></FormField>
        <FormField label="Kept up by"
          ><SelectInput v-model="keep.action" :choices="orElse('It cannot be kept', builder.actions)"
        /></FormField>
        <FormField v-if="listing.descriptors.includes('reaction')" label="Its check cancels">
          <SelectInput v-model="aim.cancels" :choices="orElse('Nothing', builder.cancels)" />
        </FormField>
      </div>
      <div>
        <template v-if="aim.defense">
          <CheckBox v-model="aim.beats">A tie with the defense fails</CheckBox>
          <CheckBox v-model="aim.halfOnMiss">A miss does half damage</CheckBox>
          <CheckBox v-model="aim.deflectable">Deflect works against it</CheckBox>
        </template>
        <template v-if="keep.action">
          <CheckBox v-model="keep.rerolls">Keeping it takes a new check</CheckBox>
          <CheckBox v-model="keep.steady">Damage does not shake it loose</CheckBox>
        </template>
        <CheckBox v-model="aim.unspent">Using it spends no card</CheckBox>
      </div>
    </template>
  </FormDialog>
</template>
