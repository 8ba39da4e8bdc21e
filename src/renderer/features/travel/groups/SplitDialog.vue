<script setup lang="ts">
import { computed, ref } from 'vue'
import { run } from '@/api/command'
import { usePreview, useQuery } from '@/api/query'
import ActorChips from '@/features/cast/actors/ActorChips.vue'
import ChipSet from '@/ui/ChipSet.vue'
import type { Picked } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import PreviewBox from '@/ui/PreviewBox.vue'
import TextInput from '@/ui/TextInput.vue'

const props = defineProps<{ ids?: number[]; name?: string }>()
const characters = useQuery('characters.party')
const ships = useQuery('ships.party')
const party = computed(() => [...(characters.value ?? []), ...(ships.value ?? [])])
const chosen = ref<readonly number[]>(props.ids ?? [])
const others = ref<Picked[]>([])
const typedName = ref(props.name ?? '')

const usualName = computed(() => {
  const first = party.value.find(({ id }) => chosen.value.includes(id)) ?? others.value[0]
  return first ? `${first.name}’s group` : 'Away team'
})
const input = () => ({
  name: typedName.value.trim() || usualName.value,
  ids: [...chosen.value, ...others.value.map(({ id }) => id)],
})
const preview = usePreview('groups.split', input)

const submit = () => run('groups.split', { ...input(), play: true })
</script>

<template>
  <FormDialog title="Split the party" rule="T5" verb="Split" :width="520" :submit="submit">
    <FormField label="Who goes their own way" name="ids">
      <ChipSet v-model="chosen" label="Who goes" :choices="party.map(({ id, name }) => ({ value: id, label: name }))" />
    </FormField>
    <FormField label="NPCs and other ships that go with them"><ActorChips v-model="others" /></FormField>
    <FormField label="Name of the group" name="name"
      ><TextInput v-model="typedName" :placeholder="usualName"
    /></FormField>
    <PreviewBox :preview="preview" empty="They get a clock of their own, and time stands still for the others." />
  </FormDialog>
</template>
