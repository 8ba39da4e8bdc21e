<script setup lang="ts">
import type { GmLine } from '@main/features/campaign/log'
import { computed, ref } from 'vue'
import { act, run } from '@/api/command'
import { useQuery } from '@/api/query'
import DateField from '@/ui/DateField.vue'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import MentionInput from '@/ui/MentionInput.vue'
import SelectInput from '@/ui/SelectInput.vue'

const { line } = defineProps<{ line: GmLine }>()
const emit = defineEmits<{ close: [] }>()
const was = useQuery('log.wording', () => ({ id: line.id }))
const sessions = useQuery('sessions.list', () => ({ limit: 10_000 }))
const wording = ref<string>()
const date = ref('')
const sessionId = ref(line.sessionId)
const places = computed(() => [
  ...(sessions.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
  { value: null, label: 'Outside any session' },
])

const submit = () =>
  run('log.edit', {
    id: line.id,
    wording: wording.value === undefined ? undefined : wording.value.trim() || null,
    date: filled(date.value),
    sessionId: sessionId.value,
  })

const remove = async () => (await act('log.delete', { id: line.id })) && emit('close')
</script>

<template>
  <FormDialog title="Edit a log line" verb="Save" :width="560" :submit="submit" @close="emit('close')">
    <FormField
      label="Wording"
      name="wording"
      hint="Only the words change, never the game. Leave it empty to bring the original back."
    >
      <MentionInput long autofocus :model-value="wording ?? was ?? ''" @update:model-value="wording = $event" />
    </FormField>
    <div class="columns pair">
      <DateField v-model="date" label="Game date" name="date" :placeholder="line.when.text" />
      <FormField label="Session" name="sessionId"><SelectInput v-model="sessionId" :choices="places" /></FormField>
    </div>
    <template #more><button type="button" class="button quiet bad" @click="remove">Delete the line</button></template>
  </FormDialog>
</template>
