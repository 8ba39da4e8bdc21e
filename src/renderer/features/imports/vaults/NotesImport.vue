<script setup lang="ts">
import type { Existing } from '@main/features/imports/files'
import { computed, ref, shallowRef } from 'vue'
import { run } from '@/api/command'
import type { Output } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import { realDate } from '@/ui/format'
import PanelBox from '@/ui/PanelBox.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import DropZone from '@/features/imports/files/DropZone.vue'
import ImportFooter from '@/features/imports/files/ImportFooter.vue'
import { reportImport } from '@/features/imports/files/outcome'
import ProblemList from '@/features/imports/files/ProblemList.vue'

const SHOWN = 100
const paths = ref<string[]>([])
const found = shallowRef<Output<'import.previewNotes'>>()
const problem = ref<string>()
const busy = ref<'Reading' | 'Importing'>()
const EDITED = choicesOf({ keepBoth: 'Keep both', replace: 'Replace mine' })

/** Every vault starts from these, so that no choice about secrecy or replacing carries over to the next. */
const safeChoices = () => ({
  existing: 'skip' as Existing,
  edited: 'keepBoth' as 'keepBoth' | 'replace',
  updatePublicNotes: false,
  publicWriteUps: false,
})
const choices = ref(safeChoices())

const all = computed(() => [...(found.value?.notes ?? []), ...(found.value?.sessions ?? [])])
const editedCount = computed(() => all.value.filter(({ edited }) => edited).length)
const revealedCount = computed(() => found.value?.notes.filter(({ revealed }) => revealed).length ?? 0)

async function read(chosen: string[]): Promise<void> {
  paths.value = chosen
  choices.value = safeChoices()
  busy.value = 'Reading'
  const { done, refusal } = await run('import.previewNotes', { paths: chosen }).finally(() => (busy.value = undefined))
  found.value = done?.value
  problem.value = refusal?.message ?? (all.value.length ? undefined : 'No Markdown files were found there.')
}

async function importVault(): Promise<void> {
  busy.value = 'Importing'
  const { done, refusal } = await run('import.notes', { paths: paths.value, ...choices.value }).finally(
    () => (busy.value = undefined),
  )
  problem.value = refusal?.message
  if (!done) return
  reportImport(done.value)
  found.value = { notes: [], sessions: [], pictures: 0, problems: done.value.problems }
}
</script>

<template>
  <div class="stack">
    <DropZone
      hint="Drop a folder of Markdown files, such as an Obsidian vault. Its [[links]] and pictures come too, and all but the sessions’ titles and dates starts secret."
      @paths="read"
    />
    <p v-if="!all.length" class="muted">
      A file or a heading that begins “Session 12” becomes that game session. Its date is read from the name, the front
      matter or a “Date:” line, and its game date from a “Game date:” line.
    </p>
    <ProblemList :problems="found?.problems ?? []" />
    <div v-if="found && all.length" class="columns">
      <PanelBox v-if="found.notes.length" :title="`Notes: ${found.notes.length}, with ${found.pictures} pictures`">
        <ul class="divided">
          <li
            v-for="{ source, title, kind, about, exists, edited, revealed } in found.notes.slice(0, SHOWN)"
            :key="source"
            class="row"
            :title="source"
          >
            <b class="clip grow">{{ title }}</b>
            <span class="muted small fixed">{{ about ? 'on its record' : kind }}</span>
            <span v-if="revealed" class="chip">public</span>
            <span v-if="exists" class="chip">{{ edited ? 'changed here' : 'exists' }}</span>
          </li>
          <li v-if="found.notes.length > SHOWN" class="muted">And {{ found.notes.length - SHOWN }} more.</li>
        </ul>
      </PanelBox>
      <PanelBox v-if="found.sessions.length" :title="`Game sessions: ${found.sessions.length}`">
        <ul class="divided">
          <li
            v-for="({ source, number, title, playedOn, gameDate, warnings, exists, edited }, index) in found.sessions"
            :key="index"
            :title="source"
          >
            <div class="row">
              <b class="clip grow">{{ number }}. {{ title }}</b>
              <span class="muted small fixed">{{
                [playedOn && realDate(playedOn), gameDate].filter(Boolean).join(' · ')
              }}</span>
              <span v-if="exists" class="chip">{{ edited ? 'changed here' : 'exists' }}</span>
            </div>
            <p v-for="warning in warnings" :key="warning" class="small toned warn">{{ warning }}</p>
          </li>
        </ul>
      </PanelBox>
    </div>
    <ImportFooter
      v-model="choices.existing"
      :count="all.length"
      :known="all.filter(({ exists }) => exists).length"
      :problem="problem"
      :busy="busy"
      @import="importVault"
    >
      <CheckBox v-if="found?.sessions.length" v-model="choices.publicWriteUps">Players may read the write-ups</CheckBox>
      <template #updating>
        <span v-if="editedCount" class="row">
          {{ editedCount }} changed here:
          <SegmentedInput v-model="choices.edited" label="Those changed in Starlane" :choices="EDITED" />
        </span>
        <CheckBox v-if="revealedCount" v-model="choices.updatePublicNotes">
          Players may read the new text of public notes
        </CheckBox>
      </template>
    </ImportFooter>
  </div>
</template>
