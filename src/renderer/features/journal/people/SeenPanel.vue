<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Output } from '@/api/types'
import IconButton from '@/ui/IconButton.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RouteLink from '@/ui/RouteLink.vue'
import SentenceText from '@/ui/SentenceText.vue'
import { openDialog } from '@/ui/useDialogs'
import { routeToLine } from '@/features/journal/search/routeOf'
import MeetingDialog from './MeetingDialog.vue'

const { person } = defineProps<{ person: Output<'people.get'> }>()
const sightings = computed(() => {
  const { firstSeen, lastSeen } = person
  if (!firstSeen || !lastSeen) return {}
  return firstSeen.id === lastSeen.id
    ? { 'First and last seen': lastSeen }
    : { 'Last seen': lastSeen, 'First seen': firstSeen }
})
</script>

<template>
  <PanelBox title="Seen">
    <template #actions>
      <IconButton :icon="Plus" label="Log a meeting" @click="openDialog(MeetingDialog, { person })" />
    </template>
    <p v-if="!person.lastSeen" class="muted">Not yet. A meeting, a fight or a mention in a public log line counts.</p>
    <div v-for="(seen, label) in sightings" :key="label">
      <template v-if="seen">
        <p class="muted small">
          <b>{{ label }}</b> {{ seen.when.day }} ({{ seen.when.fromNow }})<template v-if="seen.session"
            >,
            <RouteLink :to="routeToLine({ id: seen.id, sessionId: seen.session.id })"
              >session {{ seen.session.number }}</RouteLink
            ></template
          >
        </p>
        <SentenceText :text="seen.text" />
      </template>
    </div>
  </PanelBox>
</template>
