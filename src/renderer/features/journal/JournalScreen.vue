<script setup lang="ts">
import { Download, ScrollText } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { save } from '@/api/command'
import { useQuery } from '@/api/query'
import ExportDialog from '@/features/exports/ExportDialog.vue'
import LogLine from '@/features/log/LogLine.vue'
import EmptyState from '@/ui/EmptyState.vue'
import { realDate } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import MasterDetail from '@/ui/MasterDetail.vue'
import PagedList from '@/ui/PagedList.vue'
import { openDialog } from '@/ui/useDialogs'
import { startOrEndSession } from './session'

const props = defineProps<{ id?: number }>()
const limit = ref(50)
const sessions = useQuery('sessions.list', () => ({ limit: limit.value }))
const session = computed(() => sessions.value?.find(({ id }) => id === props.id) ?? sessions.value?.[0])
const newestFirst = useQuery('log.list', () => (session.value ? { sessionId: session.value.id, limit: 5000 } : null))
const lines = computed(() => newestFirst.value?.toReversed() ?? [])
</script>

<template>
  <MasterDetail>
    <template #list>
      <h1>Journal</h1>
      <PagedList v-slot="{ row }" v-model:limit="limit" :rows="sessions ?? []" label="Game sessions">
        <RouterLink
          class="option"
          :to="`/journal/${row.id}`"
          :aria-current="row.id === session?.id ? 'page' : undefined"
        >
          <b class="clip grow">{{ row.name }}</b>
        </RouterLink>
      </PagedList>
    </template>
    <template v-if="session">
      <div class="row">
        <h1 class="fixed">Session {{ session.number }}</h1>
        <InlineEdit
          :key="session.id"
          class="grow"
          label="Title"
          placeholder="Give it a title"
          :value="session.title"
          :save="(title) => save('sessions.edit', { id: session!.id, title })"
        />
        <span class="muted fixed">{{ realDate(session.playedOn) }}</span>
        <button class="button" @click="openDialog(ExportDialog, { sessionId: session.id })"><Download />Export</button>
      </div>
      <div>
        <LogLine
          v-for="(line, index) in lines"
          :key="line.id"
          :line="line"
          :show-day="line.when.day !== lines[index - 1]?.when.day"
        />
      </div>
    </template>
    <EmptyState
      v-else-if="sessions"
      :icon="ScrollText"
      title="No sessions yet"
      text="Start one when the players sit down. All that happens in it is kept here."
    >
      <button class="button primary" @click="startOrEndSession">Start the first session</button>
    </EmptyState>
  </MasterDetail>
</template>
