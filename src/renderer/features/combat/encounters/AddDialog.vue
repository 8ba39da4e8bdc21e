<script setup lang="ts">
import { computed, ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import type { Typed } from '@/api/types'
import ActorChips from '@/features/cast/actors/ActorChips.vue'
import type { Picked } from '@/ui/choices'
import CheckBox from '@/ui/CheckBox.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import TextInput from '@/ui/TextInput.vue'

const { id } = defineProps<{ id: number }>()
const joining = ref<Picked[]>([])
const copies = ref<Typed>(null)
const alias = ref('')
const hidden = ref(false)
const together = ref(true)
/** Only copies of one stat block make a squad. */
const several = computed(() => Number(copies.value) > 1)

const submit = (options: RunOptions) =>
  run(
    'encounters.add',
    {
      id,
      actorIds: joining.value.map((actor) => actor.id),
      copies: copies.value,
      alias: alias.value,
      hidden: hidden.value,
      together: several.value && together.value,
    },
    options,
  )
</script>

<template>
  <FormDialog title="Add to the encounter" verb="Add" rolls :width="520" :submit="submit">
    <FormField label="Who" name="actorIds"><ActorChips v-model="joining" autofocus /></FormField>
    <div class="columns pair">
      <FormField label="Copies" name="copies" hint="Each has its own hit points, and goes when the fight ends.">
        <NumberInput v-model="copies" placeholder="None: in person" />
      </FormField>
      <FormField label="Alias" name="alias" hint="All that the players will know them as."
        ><TextInput v-model="alias"
      /></FormField>
    </div>
    <CheckBox v-if="several" v-model="together">They act as a squad, with one initiative and one turn</CheckBox>
    <CheckBox v-model="hidden">Hidden from the players</CheckBox>
  </FormDialog>
</template>
