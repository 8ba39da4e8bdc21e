<script setup lang="ts">
import { Download } from '@lucide/vue'
import type { KindName } from '@main/features/imports/spreadsheets'
import { act } from '@/api/command'
import { ask } from '@/api/send'
import type { Output } from '@/api/types'
import { showSaved } from '@/features/sharing/exports/saved'
import PanelBox from '@/ui/PanelBox.vue'

const props = defineProps<{ kinds: Output<'tables.kinds'>['kinds'] }>()

async function save(kind: KindName): Promise<void> {
  const path = await ask('app.pickSavePath', { fileName: `${props.kinds[kind].label} (GM).csv` })
  if (path && (await act('export.table', { kind, path }))) showSaved(path, 'The table is saved, for the GM only.')
}
</script>

<template>
  <PanelBox title="Export a table" class="fixed">
    <p class="muted">
      These CSV files are for the GM: they include everything that is secret. Edit one in a spreadsheet and import it
      again, or use its header as a template.
    </p>
    <div class="row wrap">
      <button v-for="({ label }, kind) in kinds" :key="kind" class="button" @click="save(kind)">
        <Download />{{ label }}
      </button>
    </div>
  </PanelBox>
</template>
