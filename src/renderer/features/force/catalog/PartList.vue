<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { Part } from '@main/features/force/catalog'
import type { Outcome } from '@/api/command'
import { openDialog } from '@/ui/useDialogs'
import PartDialog from './PartDialog.vue'

/** `texts` has the words for each part. */
const {
  label,
  parts = [],
  store,
} = defineProps<{ label: string; parts?: Part[]; texts?: string[]; store: (parts: Part[]) => Promise<Outcome> }>()

const add = () => openDialog(PartDialog, { title: label, store: (part) => store([...parts, part]) })
const change = (index: number) =>
  openDialog(PartDialog, {
    title: label,
    part: parts[index],
    store: (part) => store(parts.with(index, part)),
    remove: () => store(parts.toSpliced(index, 1)),
  })
</script>

<template>
  <div class="row wrap tight" role="group" :aria-label="label">
    <button v-for="(text, index) in texts" :key="index" class="chip part" @click="change(index)">{{ text }}</button>
    <button class="button small quiet" :aria-label="`Add a part: ${label}`" @click="add">
      <Plus />{{ parts.length ? '' : 'Add a part' }}
    </button>
  </div>
</template>

<style scoped>
.part {
  height: auto;
  min-height: 24px;
  color: var(--text);
  text-align: left;
  white-space: normal;
}
</style>
