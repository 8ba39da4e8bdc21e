<script setup lang="ts">
import { Plus, ScrollText } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import EmptyState from '@/ui/EmptyState.vue'
import { realDate } from '@/ui/format'
import MasterDetail from '@/ui/MasterDetail.vue'
import PagedList from '@/ui/PagedList.vue'
import RouteLink from '@/ui/RouteLink.vue'
import { startOrEndSession } from './session'
import SessionPage from './SessionPage.vue'
import WholeLog from '@/features/journal/sessions/WholeLog.vue'

/** `line` is a log line to go to, and `sceneId` a scene. */
const props = defineProps<{ id?: number | 'all'; line?: number; sceneId?: number }>()
const router = useRouter()
const limit = ref(30)
const sessions = useQuery('sessions.list', () => ({ limit: limit.value }))
const scene = useQuery('scenes.get', () => (props.sceneId ? { id: props.sceneId } : null))
const shownId = computed(
  () =>
    props.id ?? scene.value?.sessionId ?? (sessions.value?.find(({ planned }) => !planned) ?? sessions.value?.[0])?.id,
)
const session = useQuery('sessions.get', () => (typeof shownId.value === 'number' ? { id: shownId.value } : null))

async function plan(): Promise<void> {
  const planned = await act('sessions.plan', {})
  if (planned) await router.push(`/journal/${planned.value.id}`)
}
</script>

<template>
  <MasterDetail>
    <template #list>
      <div class="row">
        <h1 class="grow">Journal</h1>
        <button class="button small" title="Prepare a session that is still to come" @click="plan"><Plus />Plan</button>
      </div>
      <RouteLink class="option" to="/journal/all" :aria-current="id === 'all' ? 'page' : undefined"
        ><ScrollText />The whole log</RouteLink
      >
      <PagedList v-slot="{ row }" v-model:limit="limit" :rows="sessions ?? []" label="Game sessions">
        <RouteLink
          class="option"
          :to="`/journal/${row.id}`"
          :aria-current="row.id === shownId ? 'page' : undefined"
          :title="row.name"
        >
          <span class="figure muted fixed">{{ row.number }}</span>
          <span class="stack grow about">
            <b class="clamp">{{ row.title || row.name }}</b>
            <span class="small" :class="row.running ? 'good toned' : 'muted'">{{
              row.planned ? 'Planned' : row.running ? 'Running now' : realDate(row.playedOn)
            }}</span>
          </span>
        </RouteLink>
      </PagedList>
    </template>
    <WholeLog v-if="id === 'all'" :marked-id="line" />
    <SessionPage v-else-if="session" :key="session.id" :session="session" :marked-id="line" :scene-id="sceneId" />
    <EmptyState
      v-else-if="sessions?.length === 0"
      :icon="ScrollText"
      title="No sessions yet"
      text="Start one when the players sit down. All that happens in it is kept here."
    >
      <button class="button primary" @click="startOrEndSession">Start the first session</button>
    </EmptyState>
  </MasterDetail>
</template>

<style scoped>
h1 {
  font-size: 17px;
}

.about {
  gap: 0;
}

.figure {
  min-width: 15px;
  text-align: right;
}
</style>
