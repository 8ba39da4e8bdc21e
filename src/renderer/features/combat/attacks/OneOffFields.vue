<script setup lang="ts">
import type { Attack } from '@main/rules/attacks'
import type { Typed } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'

export interface OneOff extends Pick<Attack, 'name' | 'kind' | 'damage' | 'type'> {
  bonus: Typed
  area: boolean
}

const weapon = defineModel<OneOff>({ required: true })
const KINDS = choicesOf({ ranged: 'Ranged', melee: 'Melee', natural: 'Unarmed' })
const TYPES = choicesOf({ normal: 'Normal', stun: 'Stun', ion: 'Ion' })
</script>

<template>
  <div class="columns thirds">
    <FormField label="With what"><TextInput v-model="weapon.name" placeholder="A crate" /></FormField>
    <FormField label="Bonus" name="oneOff.bonus">
      <NumberInput v-model="weapon.bonus" placeholder="From the sheet" />
    </FormField>
    <FormField label="Damage dice" name="oneOff.damage"><TextInput v-model="weapon.damage" /></FormField>
    <SelectInput v-model="weapon.kind" :choices="KINDS" aria-label="Kind" />
    <SelectInput v-model="weapon.type" :choices="TYPES" aria-label="Damage type" />
    <CheckBox v-model="weapon.area">An area</CheckBox>
  </div>
</template>

<style scoped>
.thirds {
  grid-template-columns: repeat(3, 1fr);
  gap: 6px;
}
</style>
