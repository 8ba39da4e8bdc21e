<script setup lang="ts">
import { ask } from '@/api/send'
import type { Ref } from '@/api/types'
import { idOf } from '@/ui/records'
import SearchPicker from '@/ui/SearchPicker.vue'

/** Picks one record, of any of several types. */
const { types } = defineProps<{ types: string[] }>()
const picked = defineModel<{ ref: Ref; name: string } | null>({ required: true })

const search = async (text: string) =>
  (await ask('notes.mentionable', { search: text, types }))?.map((record) => ({
    ...record,
    id: idOf(record.ref),
    detail: record.noun,
  }))
</script>

<template>
  <SearchPicker
    :search="search"
    :chosen="picked?.name"
    placeholder="Type a name"
    @pick="picked = $event"
    @clear="picked = null"
  />
</template>
