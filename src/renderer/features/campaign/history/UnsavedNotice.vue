<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { useUnsaved } from '@/api/unsaved'
import { openDialog } from '@/ui/useDialogs'
import UnsavedDialog from './UnsavedDialog.vue'

const unsaved = useUnsaved()
</script>

<template>
  <div v-if="unsaved.stranded.length" class="row unsaved-notice warn" role="alert">
    <CircleAlert class="toned" />
    <span>Some text that you typed could not be saved. It has been kept.</span>
    <button class="button small" @click="openDialog(UnsavedDialog, {})">Show it</button>
  </div>
</template>

<style scoped>
/* It takes a strip of its own at the foot of the window, so that it covers nothing. */
:global(#app:has(> .unsaved-notice)) {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}

.unsaved-notice {
  justify-content: center;
  padding: 4px 12px;
  border-top: 1px solid var(--tone);
  background: var(--raised);
}
</style>
