<script setup lang="ts">
import { Library, Plus } from '@lucide/vue'
import type { CatalogKind } from '@main/features/force/catalog'
import { computed, ref } from 'vue'
import { useQuery } from '@/api/query'
import EmptyState from '@/ui/EmptyState.vue'
import MasterDetail from '@/ui/MasterDetail.vue'
import RouteLink from '@/ui/RouteLink.vue'
import { openDialog } from '@/ui/useDialogs'
import { CATALOGS, entryRoute } from './kinds'
import ListingEditor from './ListingEditor.vue'
import NewListingDialog from './NewListingDialog.vue'

const props = defineProps<{ kind: CatalogKind; entry?: number }>()
const listings = useQuery('catalog.list', () => ({ kind: props.kind }))
const filter = ref('')
const shown = computed(() =>
  (listings.value ?? []).filter(({ name, descriptors, talents }) =>
    [name, ...descriptors, ...talents].join(' ').toLowerCase().includes(filter.value.trim().toLowerCase()),
  ),
)
/** The last one shown stays, even if a new name moves it down the list. */
const current = computed<(typeof shown.value)[number] | undefined>((last) => {
  const withId = (id?: number) => listings.value?.find((listing) => listing.id === id)
  return withId(props.entry) ?? withId(last?.id) ?? shown.value[0]
})
const create = () => openDialog(NewListingDialog, { kind: props.kind })
</script>

<template>
  <MasterDetail>
    <template #list>
      <div class="row">
        <input v-model="filter" type="search" :aria-label="`Filter ${CATALOGS[kind]}`" placeholder="Filter" />
        <button class="button primary" @click="create"><Plus />New</button>
      </div>
      <p v-if="filter && !shown.length" class="muted">Nothing matches.</p>
      <nav class="scroll" :aria-label="CATALOGS[kind]">
        <RouteLink
          v-for="{ id, name, descriptors } in shown"
          :key="id"
          class="option"
          :to="entryRoute(kind, id)"
          :title="name"
          :aria-current="id === current?.id ? 'page' : undefined"
        >
          <span class="clip grow">{{ name }}</span>
          <span v-if="descriptors.includes('dark')" class="toned bad small fixed">dark</span>
        </RouteLink>
      </nav>
    </template>
    <ListingEditor v-if="current" :key="current.id" :listing="current" />
    <EmptyState
      v-else-if="listings?.length === 0"
      :icon="Library"
      :title="`No ${kind}s yet`"
      text="Add the ones that your table uses, and characters can take them."
    >
      <button class="button primary" @click="create">New {{ kind }}</button>
    </EmptyState>
  </MasterDetail>
</template>
