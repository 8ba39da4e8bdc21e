<script setup lang="ts">
import { ask } from '@/api/send'
import type { Picked } from '@/ui/choices'
import SearchPicker from '@/ui/SearchPicker.vue'
import { openDialog } from '@/ui/useDialogs'
import NewSystemDialog from './NewSystemDialog.vue'

const picked = defineModel<Picked | null>({ required: true })

const search = async (text: string) =>
  (await ask('systems.find', { search: text }))?.map((system) => ({
    ...system,
    detail: `${system.region} · ${system.grid}`,
  }))

const create = (name: string) =>
  openDialog(NewSystemDialog, { name, created: (system: Picked) => (picked.value = system) })
</script>

<template>
  <SearchPicker
    :search="search"
    :chosen="picked?.name"
    creates="system"
    placeholder="Type a system"
    @pick="picked = $event"
    @create="create"
    @clear="picked = null"
  />
</template>
