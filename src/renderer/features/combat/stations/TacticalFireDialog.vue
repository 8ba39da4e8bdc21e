<script setup lang="ts">
import { ref } from 'vue'
import type { RunOptions } from '@/api/command'
import type { Typed } from '@/api/types'
import ActorChips from '@/features/cast/actors/ActorChips.vue'
import type { Picked } from '@/ui/choices'
import { useBonusTargets } from '@/features/cast/effects/useBonusTargets'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { submitDeed } from './deed'

const { shipId } = defineProps<{ shipId: number }>()
const near = ref<Picked[]>([])
const applies = ref('attack')
const value = ref<Typed>(-2)
const targets = useBonusTargets()

const submit = (options: RunOptions) =>
  submitDeed(
    'Tactical fire',
    'skimming.tacticalFire',
    { shipId, targetIds: near.value.map(({ id }) => id), applies: applies.value, value: value.value },
    options,
  )
</script>

<template>
  <FormDialog title="Tactical fire" rule="B10" verb="Give up its attacks for this" :submit="submit">
    <FormField label="The allies or enemies near it" name="targetIds"
      ><ActorChips v-model="near" autofocus
    /></FormField>
    <div class="columns pair">
      <FormField label="Bonus or penalty" name="value"><NumberInput v-model="value" /></FormField>
      <FormField label="To" name="applies"><SelectInput v-model="applies" :choices="targets" /></FormField>
    </div>
    <p class="muted">
      It lasts until this ship’s next turn. Craft under its shields, and foes in a trench, are immune.
    </p>
  </FormDialog>
</template>
