<script setup lang="ts">
import { act } from '@/api/command'
import MoreMenu from '@/ui/MoreMenu.vue'

defineProps<{
  table: 'systems' | 'lanes'
  record: { id: number; name: string; hidden: boolean }
}>()
</script>

<template>
  <MoreMenu
    :label="`Shelve or delete ${record.name}`"
    :items="[
      {
        label: record.hidden ? 'Put back on the map' : 'Shelve, to tidy the map (not secret)',
        run: () => act(`${table}.edit`, { id: record.id, hidden: !record.hidden }),
      },
      { label: 'Delete', danger: true, run: () => act(`${table}.delete`, { id: record.id }) },
    ]"
  />
</template>
