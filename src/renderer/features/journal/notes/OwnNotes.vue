<script setup lang="ts">
import { Maximize2, Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { run, save } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Ref } from '@/api/types'
import { routeTo } from '@/ui/records'
import IconButton from '@/ui/IconButton.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RouteLink from '@/ui/RouteLink.vue'
import SecretMark from '@/ui/SecretMark.vue'
import { openDialog } from '@/ui/useDialogs'
import MarkdownField from './MarkdownField.vue'
import NewNoteDialog from './NewNoteDialog.vue'
import NoteSecret from './NoteSecret.vue'

/** A record's first note is written in place, and comes to be with the first word. Later ones are pages. */
const { about } = defineProps<{ about: Ref }>()
const found = useQuery('notes.list', () => ({ about }))
const firstId = ref<number>()
watch(found, (all) => (firstId.value = all?.rows[0]?.id))
const first = useQuery('notes.get', () => (firstId.value ? { id: firstId.value } : null))
const loaded = computed<boolean>((was) => was || found.value?.total === 0 || first.value !== undefined)

async function write(body: string): Promise<string | undefined> {
  if (firstId.value) return save('notes.edit', { id: firstId.value, body })
  const { done, refusal } = await run('notes.create', { about, body }, { saving: true })
  firstId.value = done?.value.id
  return refusal?.message
}
</script>

<template>
  <PanelBox title="Notes">
    <template v-if="first" #actions>
      <NoteSecret :note="first" compact />
      <RouteLink class="button quiet icon" :to="routeTo(first.ref)!" aria-label="Open as a page" title="Open as a page">
        <Maximize2 />
      </RouteLink>
      <IconButton :icon="Plus" label="Add another note" @click="openDialog(NewNoteDialog, { about })" />
    </template>
    <MarkdownField
      v-if="loaded"
      :value="first?.body ?? ''"
      label="the note"
      placeholder="Write a note. It stays secret until you reveal it."
      :save="write"
    />
    <RouteLink v-for="note in found?.rows.slice(1)" :key="note.id" class="option" :to="routeTo(note.ref)!">
      <b class="clip">{{ note.title }}</b>
      <SecretMark v-if="note.secret" />
    </RouteLink>
  </PanelBox>
</template>
