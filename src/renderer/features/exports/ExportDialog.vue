<script setup lang="ts">
import { ref, watch } from 'vue'
import { act, run } from '@/api/command'
import { useQuery } from '@/api/query'
import { ask } from '@/api/send'
import { choicesOf } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { useToasts } from '@/ui/useToasts'

const props = defineProps<{ sessionId?: number }>()
const sessions = useQuery('sessions.list', () => ({ limit: 10_000 }))
const [chosenId, audience] = [ref(props.sessionId), ref<'players' | 'gm'>('players')]
watch(sessions, (all) => (chosenId.value ??= all?.[0]?.id))
const input = () => ({ sessionId: chosenId.value, audience: audience.value })
const preview = useQuery('export.preview', input)

async function submit() {
  if (!preview.value) return { refusal: { message: 'Start a session first; its log is what gets exported.' } }
  const path = await ask('app.pickSavePath', { fileName: preview.value.fileName })
  const outcome = path ? await run('export.save', { ...input(), path }) : {}
  if (path && outcome.done)
    useToasts().show({
      title: 'Exported.',
      action: { label: 'Show in folder', run: () => act('app.showInFolder', { path }) },
    })
  return outcome
}
</script>

<template>
  <FormDialog title="Export" verb="Save…" :width="720" :submit="submit">
    <div class="columns pair">
      <FormField label="Session"
        ><SelectInput v-model="chosenId" :choices="sessions?.map(({ id, name }) => ({ value: id, label: name })) ?? []"
      /></FormField>
      <FormField label="For"
        ><SegmentedInput v-model="audience" :choices="choicesOf({ players: 'The players', gm: 'The GM' })"
      /></FormField>
    </div>
    <pre class="card scroll" tabindex="0" aria-label="Preview">{{ preview?.text }}</pre>
  </FormDialog>
</template>

<style scoped>
pre {
  height: 46vh;
  margin: 0;
  white-space: pre-wrap;
}
</style>
