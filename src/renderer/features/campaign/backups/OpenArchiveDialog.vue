<script setup lang="ts">
import { onMounted } from 'vue'
import { act } from '@/api/command'
import { ask } from '@/api/send'
import AppDialog from '@/ui/AppDialog.vue'
import JobProgress from '@/ui/JobProgress.vue'

const { path, opened } = defineProps<{ path: string; opened: () => unknown }>()
const emit = defineEmits<{ close: [] }>()

onMounted(async () => ((await act('archive.import', { path })) ? opened() : emit('close')))
</script>

<template>
  <AppDialog title="Opening the archive" @close="ask('app.cancelJob', {})">
    <div class="dialog-body stack">
      <p class="muted">It becomes a new campaign, and replaces none.</p>
      <JobProgress label="Reading" />
    </div>
  </AppDialog>
</template>
