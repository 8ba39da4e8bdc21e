<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { run } from '@/api/command'
import type { Output } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import { realDate } from '@/ui/format'
import PanelBox from '@/ui/PanelBox.vue'
import DropZone from '@/features/imports/files/DropZone.vue'
import ImportFooter from '@/features/imports/files/ImportFooter.vue'
import { reportImport } from '@/features/imports/files/outcome'
import ProblemList from '@/features/imports/files/ProblemList.vue'

const SHOWN = 100
const paths = ref<string[]>([])
const found = shallowRef<Output<'import.previewNotes'>>()
const problem = ref<string>()
const reading = ref(false)
const publicWriteUps = ref(false)
const all = computed(() => [...(found.value?.notes ?? []), ...(found.value?.sessions ?? [])])

async function read(chosen: string[]): Promise<void> {
  ;[paths.value, reading.value] = [chosen, true]
  const { done, refusal } = await run('import.previewNotes', { paths: chosen })
  ;[found.value, reading.value] = [done?.value, false]
  problem.value = refusal?.message ?? (all.value.length ? undefined : 'No Markdown files were found there.')
}

async function bringIn(existing: 'skip' | 'update'): Promise<void> {
  const { done, refusal } = await run('import.notes', {
    paths: paths.value,
    existing,
    publicWriteUps: publicWriteUps.value,
  })
  problem.value = refusal?.message
  if (!done) return
  reportImport(done.value)
  found.value = { notes: [], sessions: [], pictures: 0, problems: done.value.problems }
}
</script>

<template>
  <div class="stack">
    <DropZone
      hint="Drop a folder of Markdown files, such as an Obsidian vault. Its [[links]] and pictures come too, and all of it starts secret."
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
            v-for="{ source, title, kind, about, exists } in found.notes.slice(0, SHOWN)"
            :key="source"
            class="row"
            :title="source"
          >
            <b class="clip grow">{{ title }}</b>
            <span class="muted small fixed">{{ about ? 'on its record' : kind }}</span>
            <span v-if="exists" class="chip">exists</span>
          </li>
          <li v-if="found.notes.length > SHOWN" class="muted">And {{ found.notes.length - SHOWN }} more.</li>
        </ul>
      </PanelBox>
      <PanelBox v-if="found.sessions.length" :title="`Game sessions: ${found.sessions.length}`">
        <ul class="divided">
          <li
            v-for="({ source, number, title, playedOn, gameDate, warnings, exists }, index) in found.sessions"
            :key="index"
            :title="source"
          >
            <div class="row">
              <b class="clip grow">{{ number }}. {{ title }}</b>
              <span class="muted small fixed">{{
                [playedOn && realDate(playedOn), gameDate].filter(Boolean).join(' · ')
              }}</span>
              <span v-if="exists" class="chip">exists</span>
            </div>
            <p v-for="warning in warnings" :key="warning" class="small toned warn">{{ warning }}</p>
          </li>
        </ul>
      </PanelBox>
    </div>
    <ImportFooter
      :count="all.length"
      :existing="all.filter(({ exists }) => exists).length"
      :problem="problem"
      :reading="reading"
      :bring-in="bringIn"
    >
      <CheckBox v-if="found?.sessions.length" v-model="publicWriteUps">Players may read the write-ups</CheckBox>
    </ImportFooter>
  </div>
</template>
