<script setup lang="ts">
import { computed, ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Picked } from '@/ui/choices'
import CheckBox from '@/ui/CheckBox.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SelectInput from '@/ui/SelectInput.vue'

const { actor } = defineProps<{ actor: Picked }>()
const regimens = useQuery('catalog.list', () => ({ kind: 'regimen' as const }))
const chosenId = ref<number>()
const already = ref(false)
const regimen = computed(() => regimens.value?.find(({ id }) => id === chosenId.value) ?? regimens.value?.[0])
const hint = computed(
  () =>
    regimen.value &&
    `${regimen.value.hours ?? 1} h of practice, then a check against DC ${regimen.value.tiers.map(({ dc }) => dc).join(', ')}.`,
)

const submit = (options: RunOptions) =>
  run('regimens.begin', { actorId: actor.id, catalogId: regimen.value?.id, already: already.value }, options)
</script>

<template>
  <FormDialog
    :title="`A regimen for ${actor.name}`"
    rule="F7"
    :verb="already ? 'Roll it now' : 'Begin practice'"
    :rolls="already"
    :submit="submit"
  >
    <FormField label="Regimen" name="catalogId" :hint="hint">
      <SelectInput
        autofocus
        :model-value="regimen?.id"
        :choices="regimens?.map(({ id, name }) => ({ value: id, label: name })) ?? []"
        @update:model-value="chosenId = $event"
      />
    </FormField>
    <CheckBox v-model="already">The practice is already done, as for a foe who came prepared</CheckBox>
  </FormDialog>
</template>
