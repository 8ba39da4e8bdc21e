<script setup lang="ts">
import type { Ref } from '@/api/types'
import TimelinePanel from '@/features/campaign/log/TimelinePanel.vue'
import MentionsPanel from './MentionsPanel.vue'
import OwnNotes from './OwnNotes.vue'

defineProps<{ about: Ref }>()
</script>

<template>
  <div :key="about" class="stack">
    <OwnNotes :about="about" />
    <div class="columns">
      <MentionsPanel :about="about" />
      <TimelinePanel :about="about" title="Timeline" />
    </div>
  </div>
</template>
