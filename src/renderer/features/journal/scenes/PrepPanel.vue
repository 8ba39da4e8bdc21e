<script setup lang="ts">
import { useQuery } from '@/api/query'
import type { Output } from '@/api/types'
import MarkdownTree from '@/features/journal/notes/MarkdownTree.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RouteLink from '@/ui/RouteLink.vue'
import SecretMark from '@/ui/SecretMark.vue'
import RunSheet from './RunSheet.vue'

/** A game session's scenes and prep, to be run from the Table. */
const { session } = defineProps<{ session: Output<'sessions.get'> }>()
const prep = useQuery('notes.render', () => (session.prep ? { text: session.prep, audience: 'gm' as const } : null))
</script>

<template>
  <div class="stack">
    <RunSheet :session="session" playing>
      <RouteLink class="small" :to="`/journal/${session.id}`">In the Journal</RouteLink>
    </RunSheet>
    <PanelBox v-if="session.prep && prep" title="Prep">
      <template #actions><SecretMark /></template>
      <MarkdownTree class="scroll prep" :tree="prep" tabindex="0" />
    </PanelBox>
  </div>
</template>

<style scoped>
.prep {
  max-height: 220px;
}
</style>
