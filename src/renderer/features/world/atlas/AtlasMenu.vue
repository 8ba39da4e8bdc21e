<script setup lang="ts">
import { act } from '@/api/command'
import MoreMenu from '@/ui/MoreMenu.vue'
import { useToasts } from '@/ui/useToasts'

const { table, record } = defineProps<{
  table: 'systems' | 'lanes'
  record: { id: number; name: string; hidden: boolean }
}>()

async function remove(): Promise<void> {
  const { id, name } = record
  const done = await act(`${table}.delete`, { id })
  if (!done?.value.deleted) return
  useToasts().show({ title: `${name} is deleted.`, action: { label: 'Undo', run: () => act('history.undo', {}) } })
}
</script>

<template>
  <MoreMenu
    :label="`Shelve or delete ${record.name}`"
    :items="[
      {
        label: record.hidden ? 'Put back on the map' : 'Shelve, to tidy the map (not secret)',
        run: () => act(`${table}.edit`, { id: record.id, hidden: !record.hidden }),
      },
      { label: 'Delete', danger: true, run: remove },
    ]"
  />
</template>
