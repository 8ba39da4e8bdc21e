<script setup lang="ts">
import { Landmark, Plus } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { holdScreen, useQueryOrRefusal, useQuery } from '@/api/query'
import { type WorldKind, worldRoute } from '@/features/journal/people/kinds'
import NewRecordDialog from '@/features/journal/people/NewRecordDialog.vue'
import AttitudeChip from '@/features/world/standings/AttitudeChip.vue'
import EmptyState from '@/ui/EmptyState.vue'
import MasterDetail from '@/ui/MasterDetail.vue'
import PagedList from '@/ui/PagedList.vue'
import RouteLink from '@/ui/RouteLink.vue'
import SecretMark from '@/ui/SecretMark.vue'
import TabBar from '@/ui/TabBar.vue'
import { openDialog } from '@/ui/useDialogs'
import FactionPage from './FactionPage.vue'
import PersonPage from './PersonPage.vue'
import PlacePage from './PlacePage.vue'

const TABS = { person: 'People', faction: 'Factions', place: 'Places' }
const EMPTY = {
  person: {
    title: 'Who have they met?',
    text: 'Add someone here, or in mid-scene type “npc Neebo, Rodian fence” in Find or Do.',
  },
  faction: {
    title: 'Who holds the power?',
    text: 'A faction has members, holdings and a standing with the party. Any note can become one.',
  },
  place: {
    title: 'Where have they been?',
    text: 'A place is a city, a cantina or a station in a system. Any note can become one.',
  },
}

/** The id of the one that is open, under its kind. */
const props = defineProps<{ person?: number; faction?: number; place?: number }>()
const router = useRouter()
const open = computed(() => (Object.keys(TABS) as WorldKind[]).find((kind) => props[kind]))
const tab = ref(open.value ?? 'person')
const view = reactive({ search: '', limit: 40 })

const listing = (kind: WorldKind) => () => (tab.value === kind ? { ...view } : null)
const lists = {
  person: useQuery('people.list', listing('person')),
  faction: useQuery('factions.list', listing('faction')),
  place: useQuery('places.list', listing('place')),
}
const found = computed(() => lists[tab.value].value)
const rows = computed(() =>
  (found.value?.rows ?? []).map((row) => ({
    ...row,
    attitude: 'attitude' in row ? row.attitude : null,
    detail: ['system' in row && row.system?.name, row.description].filter(Boolean).join(' · '),
  })),
)

const opening = (kind: WorldKind) => () => (tab.value === kind && props[kind] ? { id: props[kind] } : null)
const { value: openPerson, refusal: noPerson } = useQueryOrRefusal('people.get', opening('person'))
const { value: openFaction, refusal: noFaction } = useQueryOrRefusal('factions.get', opening('faction'))
const { value: openPlace, refusal: noPlace } = useQueryOrRefusal('places.get', opening('place'))

watch(props, () => (tab.value = open.value ?? tab.value))
watch(tab, () => (view.search = ''))
watch([rows, open], ([[first]]) => {
  if (first && open.value !== tab.value) holdScreen(router.replace(worldRoute(tab.value, first.id)))
})

const create = () => openDialog(NewRecordDialog, { kind: tab.value })
</script>

<template>
  <MasterDetail>
    <template #list>
      <div class="row tight">
        <h1 class="grow title">World</h1>
        <button class="button small primary" @click="create"><Plus />New</button>
      </div>
      <TabBar v-model="tab" label="People, factions or places" :tabs="TABS" />
      <input
        v-model="view.search"
        type="search"
        :aria-label="`Filter ${TABS[tab]}`"
        placeholder="Name or description"
      />
      <p v-if="found?.total === 0 && view.search" class="muted">Nothing matches.</p>
      <PagedList v-slot="{ row }" v-model:limit="view.limit" :rows="rows" :label="TABS[tab]">
        <RouteLink
          class="option"
          :to="worldRoute(tab, row.id)"
          :aria-current="row.id === props[tab] ? 'page' : undefined"
          :title="row.name"
        >
          <span class="grow">
            <span class="row tight">
              <b class="clamp">{{ row.name }}</b>
              <SecretMark v-if="row.secret" />
              <AttitudeChip v-if="row.attitude" class="push" :attitude="row.attitude" />
            </span>
            <span class="row small muted"
              ><span class="clip">{{ row.detail }}</span></span
            >
          </span>
        </RouteLink>
      </PagedList>
    </template>
    <PersonPage v-if="openPerson" :key="openPerson.ref" :person="openPerson" />
    <FactionPage v-else-if="openFaction" :key="openFaction.ref" :faction="openFaction" />
    <PlacePage v-else-if="openPlace" :key="openPlace.ref" :place="openPlace" />
    <EmptyState
      v-else-if="noPerson || noFaction || noPlace"
      :icon="Landmark"
      title="No longer here"
      :text="`This ${tab} has been deleted.`"
    />
    <EmptyState v-else-if="found?.total === 0 && !view.search" :icon="Landmark" v-bind="EMPTY[tab]">
      <button class="button primary" @click="create">New {{ tab }}</button>
    </EmptyState>
  </MasterDetail>
</template>

<style scoped>
.title {
  font-size: 17px;
}
</style>
