<script setup lang="ts">
import { ask } from '@/api/send'
import type { Picked } from '@/ui/choices'
import SearchPicker from '@/ui/SearchPicker.vue'

const props = defineProps<{ kind?: 'character' | 'ship'; except?: (number | undefined)[] }>()
const picked = defineModel<Picked | null>({ default: null })
const emit = defineEmits<{ pick: [Picked] }>()

const search = async (text: string) =>
  (await ask('actors.find', { kind: props.kind, search: text }))
    ?.filter(({ id }) => !props.except?.includes(id))
    .map((actor) => ({ ...actor, detail: actor.slain ? actor.standing : actor.description }))

function pick(actor: Picked): void {
  picked.value = actor
  emit('pick', actor)
}
</script>

<template>
  <SearchPicker :search="search" :chosen="picked?.name" placeholder="Type a name" @pick="pick" @clear="picked = null" />
</template>
