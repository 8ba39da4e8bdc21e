<script setup lang="ts">
import { ask } from '@/api/send'
import SearchPicker from '@/ui/SearchPicker.vue'
import type { Keeper } from './gear'

const keeper = defineModel<Keeper | null>({ required: true })

const search = async (text: string) =>
  (await ask('gear.findKeepers', { search: text }))?.map((found, id) => ({ id, ...found }))
</script>

<template>
  <SearchPicker
    :search="search"
    :chosen="keeper?.name"
    placeholder="The party"
    @pick="keeper = $event.ref && { ref: $event.ref, name: $event.name }"
    @clear="keeper = null"
  />
</template>
