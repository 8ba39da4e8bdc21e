<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import type { Output } from '@/api/types'
import RecordSecret from '@/ui/RecordSecret.vue'

defineProps<{ note: Output<'notes.get'>; compact?: boolean }>()
</script>

<template>
  <span v-if="note.hiddenByRecord" class="chip secret" title="A note on a secret record is secret too.">
    <EyeOff />{{ compact ? 'Secret' : 'Secret with its record' }}
  </span>
  <RecordSecret v-else :record="note" :compact="compact" />
</template>
