<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { unionBy } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useQueryOrRefusal, useQuery } from '@/api/query'
import TextInput from '@/ui/TextInput.vue'
import { openDialog } from '@/ui/useDialogs'
import GearList from './GearList.vue'
import ItemDialog from './ItemDialog.vue'

const props = defineProps<{ markedId?: number }>()
const search = ref('')
const limit = ref(60)
const all = useQuery('gear.overview', () => ({ search: search.value, limit: limit.value }))
// An old log line may lead to an item that has been deleted, which is no fault.
const { value: marked } = useQueryOrRefusal('gear.locate', () => (props.markedId ? { id: props.markedId } : null))
const lists = computed(() =>
  unionBy(marked.value && !search.value ? [marked.value] : [], all.value?.lists ?? [], ({ keeper }) => keeper?.ref),
)
</script>

<template>
  <div class="row">
    <TextInput v-model="search" class="find" type="search" aria-label="Find an item" placeholder="Find an item" />
    <button class="button push" @click="openDialog(ItemDialog, {})"><Plus />Add gear</button>
  </div>
  <div v-if="lists.length" class="columns">
    <GearList
      v-for="gear in lists"
      :key="gear.keeper?.ref ?? ''"
      :gear="gear"
      :title="gear.name"
      :marked-id="markedId"
    />
  </div>
  <p v-else-if="search" class="muted">Nobody has anything like that.</p>
  <p v-else class="muted">No gear is counted. Add some, or press Ctrl+K and type “give kira 2 medpacs”.</p>
  <button v-if="all?.more" class="link small" @click="limit = Math.min(10_000, limit * 4)">More</button>
</template>

<style scoped>
.find {
  max-width: 280px;
}
</style>
