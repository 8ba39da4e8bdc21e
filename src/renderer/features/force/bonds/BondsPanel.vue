<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useQuery } from '@/api/query'
import type { Card } from '@/api/types'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'
import LinkRow from './LinkRow.vue'
import NewBondDialog from './NewBondDialog.vue'

/** One character's links, or else the party's. */
const { character } = defineProps<{ character?: Card }>()
const links = useQuery('bonds.list', () => (character ? { characterId: character.id } : { party: true }))
</script>

<template>
  <PanelBox title="Bonds and Chains" rule="C1">
    <template #actions>
      <button class="button small quiet" @click="openDialog(NewBondDialog, { first: character })"><Plus />Bond</button>
    </template>
    <p v-if="links?.length === 0" class="muted">
      None yet. Join two Force-sensitives, and in a Chain each will feel the other’s wounds.
    </p>
    <div v-else class="divided"><LinkRow v-for="link in links" :key="link.id" :link="link" /></div>
  </PanelBox>
</template>
