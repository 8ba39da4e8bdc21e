<script setup lang="ts">
import { Link2, Plus } from '@lucide/vue'
import { act, save } from '@/api/command'
import { useQuery } from '@/api/query'
import EmptyState from '@/ui/EmptyState.vue'
import InlineEdit from '@/ui/InlineEdit.vue'
import RecordSecret from '@/ui/RecordSecret.vue'
import { openDialog } from '@/ui/useDialogs'
import ChainDialog from './ChainDialog.vue'
import LinkRow from './LinkRow.vue'
import NewBondDialog from './NewBondDialog.vue'

defineProps<{ id?: number }>()
const links = useQuery('bonds.list')
</script>

<template>
  <EmptyState
    v-if="links?.length === 0"
    :icon="Link2"
    title="No Bonds yet"
    text="Join two Force-sensitives. In a Chain, each will feel the other’s wounds."
  >
    <button class="button primary" @click="openDialog(NewBondDialog, {})">New Bond</button>
  </EmptyState>
  <div v-else class="screen stack">
    <div class="row">
      <h1 class="grow">Bonds</h1>
      <button class="button primary" @click="openDialog(NewBondDialog, {})"><Plus />New Bond</button>
    </div>
    <div v-for="link in links" :key="link.id" class="card stack tight">
      <LinkRow :link="link" />
      <InlineEdit
        long
        label="History"
        :value="link.history"
        :save="(history) => save('bonds.edit', { id: link.id, history })"
      />
      <div class="row">
        <span class="muted grow">Since {{ link.bondedAt.day }}</span>
        <button v-if="!link.chain" class="button small" @click="openDialog(ChainDialog, { link })">
          Deepen into a Chain…
        </button>
        <RecordSecret :record="link" />
        <button class="button small quiet" @click="act('bonds.delete', { id: link.id })">Delete</button>
      </div>
    </div>
  </div>
</template>
