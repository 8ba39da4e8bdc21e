<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Chosen } from '@main/features/campaign/history'
import { shallowRef } from 'vue'
import { ask } from '@/api/send'
import SearchPicker from '@/ui/SearchPicker.vue'

/** Picks one record or several, of any of these types. */
const props = defineProps<{ types: string[]; first: Chosen[]; many?: boolean }>()
const emit = defineEmits<{ change: [Chosen[]] }>()
const chosen = shallowRef(props.first)

const search = (text: string) => ask('history.candidates', { types: props.types, search: text })
const without = ({ ref }: Chosen) => chosen.value.filter((each) => each.ref !== ref)

function set(records: Chosen[]): void {
  chosen.value = records
  emit('change', records)
}
</script>

<template>
  <div v-if="many" class="row wrap tight">
    <button
      v-for="record in chosen"
      :key="record.ref"
      type="button"
      class="chip"
      :aria-label="`Remove ${record.name}`"
      @click="set(without(record))"
    >
      <span class="clip">{{ record.name }}</span><X />
    </button>
    <div class="grow">
      <SearchPicker :search="search" placeholder="Add a name" @pick="set([...without($event), $event])" />
    </div>
  </div>
  <SearchPicker
    v-else
    :search="search"
    :chosen="chosen[0]?.name"
    placeholder="Type a name"
    @pick="set([$event])"
    @clear="set([])"
  />
</template>
