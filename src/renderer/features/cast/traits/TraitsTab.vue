<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { TraitKind } from '@main/features/cast/traits'
import { computed, ref } from 'vue'
import { useQuery } from '@/api/query'
import MasterDetail from '@/ui/MasterDetail.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { openDialog } from '@/ui/useDialogs'
import { TRAIT_KINDS } from './kinds'
import NewTraitDialog from './NewTraitDialog.vue'
import TraitEditor from './TraitEditor.vue'

const KINDS = Object.entries(TRAIT_KINDS).map(([value, { many }]) => ({ value: value as TraitKind, label: many }))
const ORIGINS = { builtIn: '', changed: 'changed', own: 'yours' }
const kind = ref<TraitKind>('condition')
const traits = useQuery('traits.list', () => ({ kind: kind.value }))
const filter = ref('')
const shown = computed(() =>
  (traits.value ?? [])
    .filter(({ name }) => name.toLowerCase().includes(filter.value.trim().toLowerCase()))
    .toSorted((a, b) => a.name.localeCompare(b.name)),
)
const chosenKey = ref<string>()
/** The last one shown stays, even if a new name moves it down the list. */
const current = computed<(typeof shown.value)[number] | undefined>((last) => {
  const withKey = (key?: string) => traits.value?.find((trait) => trait.key === key)
  return withKey(chosenKey.value) ?? withKey(last?.key) ?? shown.value[0]
})
const create = () => openDialog(NewTraitDialog, { kind: kind.value, created: (key: string) => (chosenKey.value = key) })
</script>

<template>
  <MasterDetail>
    <template #list>
      <SelectInput v-model="kind" aria-label="Kind of rule" :choices="KINDS" />
      <div class="row">
        <input v-model="filter" type="search" :aria-label="`Filter ${TRAIT_KINDS[kind].many}`" placeholder="Filter" />
        <button class="button primary" @click="create"><Plus />New</button>
      </div>
      <p v-if="filter && !shown.length" class="muted">Nothing matches.</p>
      <nav class="scroll" :aria-label="TRAIT_KINDS[kind].many">
        <button
          v-for="{ key, name, origin } in shown"
          :key="key"
          class="option"
          :title="name"
          :aria-current="key === current?.key ? 'page' : undefined"
          @click="chosenKey = key"
        >
          <span class="clip grow">{{ name }}</span>
          <span class="muted small fixed">{{ ORIGINS[origin] }}</span>
        </button>
      </nav>
    </template>
    <TraitEditor v-if="current" :key="current.key" :trait="current" />
  </MasterDetail>
</template>

<style scoped>
.option {
  width: 100%;
  text-align: left;
}
</style>
