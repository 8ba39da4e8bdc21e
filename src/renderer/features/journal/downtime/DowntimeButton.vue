<script setup lang="ts">
import { Coffee } from '@lucide/vue'
import { openDialog } from '@/ui/useDialogs'
import DowntimeDialog from './DowntimeDialog.vue'
</script>

<template>
  <button
    class="button small quiet"
    title="Days or weeks off: work, healing and training"
    @click="openDialog(DowntimeDialog, {})"
  >
    <Coffee />Downtime
  </button>
</template>
