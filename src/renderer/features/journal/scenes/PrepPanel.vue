<script setup lang="ts">
import { computed } from 'vue'
import { useQuery } from '@/api/query'
import MarkdownTree from '@/features/journal/notes/MarkdownTree.vue'
import ThreadsPanel from '@/features/journal/sessions/ThreadsPanel.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RouteLink from '@/ui/RouteLink.vue'
import SecretMark from '@/ui/SecretMark.vue'
import RunSheet from './RunSheet.vue'

/** Tonight's prep, for the Table. A GM who has written none sees nothing. */
const atHand = useQuery('scenes.atHand')
const session = computed(() => atHand.value?.session)
const prep = useQuery('notes.render', () =>
  session.value?.prep ? { text: session.value.prep, audience: 'gm' as const } : null,
)
</script>

<template>
  <div
    v-if="session && (atHand?.hasScenes || session.prep || session.threads.length)"
    :key="session.id"
    class="columns"
  >
    <RunSheet :session="session" playing>
      <RouteLink class="small" :to="`/journal/${session.id}`">In the Journal</RouteLink>
    </RunSheet>
    <div class="stack">
      <ThreadsPanel :session="session" />
      <PanelBox v-if="session.prep && prep" title="Prep">
        <template #actions><SecretMark /></template>
        <MarkdownTree class="scroll prep" :tree="prep" tabindex="0" />
      </PanelBox>
    </div>
  </div>
</template>

<style scoped>
.prep {
  max-height: 220px;
}
</style>
