<script setup lang="ts">
import { ask } from '@/api/send'
import type { Picked } from '@/ui/choices'
import SearchPicker from '@/ui/SearchPicker.vue'

const picked = defineModel<Picked | null>({ required: true })

const search = async (text: string) =>
  (await ask('lanes.find', { search: text }))?.map((lane) => ({
    ...lane,
    detail: lane.hidden ? 'hidden' : `${lane.systems} systems`,
  }))
</script>

<template>
  <SearchPicker
    :search="search"
    :chosen="picked?.name"
    placeholder="Find a hyperlane"
    @pick="picked = $event"
    @clear="picked = null"
  />
</template>
