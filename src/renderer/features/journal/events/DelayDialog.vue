<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import { usePreview } from '@/api/query'
import type { Picked } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import StoryList from '@/ui/StoryList.vue'
import TextInput from '@/ui/TextInput.vue'

const { event } = defineProps<{ event: Picked }>()
const emit = defineEmits<{ moved: [at: number] }>()
const by = ref('')
const preview = usePreview('events.delay', () => (by.value.trim() ? { id: event.id, by: by.value } : null))

async function submit() {
  const outcome = await run('events.delay', { id: event.id, by: by.value })
  if (outcome.done) emit('moved', outcome.done.value.at)
  return outcome
}
</script>

<template>
  <FormDialog :title="`Delay ${event.name}`" rule="T7" verb="Delay" :submit="submit">
    <FormField label="By" name="by" hint="Such as 3d or 2w. Whatever follows it slips by as much.">
      <TextInput v-model="by" autofocus />
    </FormField>
    <StoryList v-if="preview?.story.length" :story="preview.story" />
  </FormDialog>
</template>
