<script setup lang="ts">
import { Users } from '@lucide/vue'
import { useQueryOrRefusal, useQuery } from '@/api/query'
import type { Card } from '@/api/types'
import ActorList from './ActorList.vue'
import { useListView } from './useListView'
import { choicesOf } from '@/ui/choices'
import EmptyState from '@/ui/EmptyState.vue'
import MasterDetail from '@/ui/MasterDetail.vue'
import RouteLink from '@/ui/RouteLink.vue'
import { openDialog } from '@/ui/useDialogs'
import { useFirstRecord } from '@/ui/useFirstRecord'
import CharacterSheet from './CharacterSheet.vue'
import NewCharacterDialog from '@/features/cast/characters/NewCharacterDialog.vue'

const props = defineProps<{ id?: number }>()
const view = useListView()
const found = useQuery('characters.list', () => view.value)
const { value: sheet, refusal } = useQueryOrRefusal('characters.get', () => (props.id ? { id: props.id } : null))
useFirstRecord(
  () => props.id,
  () => found.value?.rows,
)

const FILTERS = choicesOf({
  all: 'Everyone',
  party: 'PCs',
  others: 'NPCs',
  droid: 'Droids',
  beast: 'Beasts',
  secret: 'Secret',
  slain: 'Dead',
})
const detail = ({ party, level, hp, maxHp }: Card) =>
  `${party ? 'PC' : 'NPC'} ${level}${hp === null ? '' : ` · ${hp}/${maxHp} HP`}`
const create = () => openDialog(NewCharacterDialog, {})
</script>

<template>
  <MasterDetail>
    <template #list>
      <ActorList
        v-model:view="view"
        title="Characters"
        kind="character"
        :found="found"
        :filters="FILTERS"
        :current-id="id"
        :detail="detail"
        @create="create"
      />
    </template>
    <CharacterSheet v-if="sheet" :key="sheet.id" :sheet="sheet" />
    <EmptyState
      v-else-if="refusal"
      :icon="Users"
      title="No longer here"
      text="This character has been deleted. The log still tells their story."
    />
    <EmptyState
      v-else-if="found?.total === 0"
      :icon="Users"
      title="Who is in this story?"
      text="Add the PCs first. A name is enough; a rule asks for a number when it needs one."
    >
      <button class="button primary" @click="create">New character</button>
      <RouteLink class="button" to="/import">Paste stat blocks</RouteLink>
    </EmptyState>
  </MasterDetail>
</template>
