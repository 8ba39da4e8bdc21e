<script setup lang="ts">
import { reactive, ref } from 'vue'
import { run } from '@/api/command'
import type { Typed } from '@/api/types'
import type { Picked } from '@/ui/choices'
import CheckBox from '@/ui/CheckBox.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'
import LastingField from './LastingField.vue'
import { useBonusTargets } from './useBonusTargets'

const props = defineProps<{ actor: Picked }>()
const targets = useBonusTargets()
const effect = reactive({ label: '', applies: 'attack', value: 2 as Typed, lasts: 'encounter' })
const insight = ref(false)

const submit = () =>
  run('effects.add', { actorId: props.actor.id, ...effect, type: insight.value ? 'insight' : undefined })
</script>

<template>
  <FormDialog :title="`An effect on ${actor.name}`" verb="Add" :submit="submit">
    <FormField label="Name" name="label"
      ><TextInput v-model="effect.label" autofocus placeholder="Such as Cover"
    /></FormField>
    <div class="columns pair">
      <FormField label="Bonus or penalty" name="value"><NumberInput v-model="effect.value" /></FormField>
      <FormField label="To" name="applies"><SelectInput v-model="effect.applies" :choices="targets" /></FormField>
    </div>
    <LastingField v-model="effect.lasts" />
    <CheckBox v-model="insight">An insight bonus, which does not stack with another</CheckBox>
  </FormDialog>
</template>
