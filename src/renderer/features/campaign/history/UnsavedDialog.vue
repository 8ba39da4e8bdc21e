<script setup lang="ts">
import { Check, Copy, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { type UnsavedText, useUnsaved } from '@/api/unsaved'
import AppDialog from '@/ui/AppDialog.vue'

const emit = defineEmits<{ close: [] }>()
const unsaved = useUnsaved()
const copiedId = ref<string>()

async function copy({ id, text }: UnsavedText): Promise<void> {
  await navigator.clipboard.writeText(text)
  copiedId.value = id
}

function discard({ id }: UnsavedText): void {
  unsaved.discard(id)
  if (!unsaved.stranded.length) emit('close')
}
</script>

<template>
  <AppDialog title="Text that was not saved" :width="600" @close="emit('close')">
    <div class="dialog-body stack">
      <p class="muted">Copy it to where it belongs. It stays here until you discard it.</p>
      <section v-for="each in unsaved.stranded" :key="each.id" class="stack tight">
        <div class="row tight">
          <b class="grow clip">{{ each.label }}</b>
          <button class="button small" @click="copy(each)">
            <template v-if="copiedId === each.id"><Check />Copied</template>
            <template v-else><Copy />Copy</template>
          </button>
          <button class="button small quiet" @click="discard(each)"><Trash2 />Discard</button>
        </div>
        <textarea readonly :aria-label="each.label" :value="each.text" />
        <p class="muted small">{{ each.reason }}</p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
textarea {
  max-height: 200px;
}
</style>
