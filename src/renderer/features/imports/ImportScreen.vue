<script setup lang="ts">
import { ref } from 'vue'
import SpreadsheetImport from '@/features/imports/spreadsheets/SpreadsheetImport.vue'
import TabBar from '@/ui/TabBar.vue'
import NotesImport from '@/features/imports/vaults/NotesImport.vue'
import StatBlockImport from '@/features/imports/statBlocks/StatBlockImport.vue'

defineProps<{ party?: number }>()
const TABS = { blocks: 'Stat blocks', tables: 'Spreadsheets and galaxy data', notes: 'Notes and old sessions' }
const tab = ref<keyof typeof TABS>('blocks')
</script>

<template>
  <div class="screen stack">
    <h1>Import</h1>
    <TabBar v-model="tab" label="What to import" :tabs="TABS" />
    <KeepAlive
      ><StatBlockImport v-if="tab === 'blocks'" :party="Boolean(party)" /><SpreadsheetImport
        v-else-if="tab === 'tables'" /><NotesImport v-else
    /></KeepAlive>
  </div>
</template>
