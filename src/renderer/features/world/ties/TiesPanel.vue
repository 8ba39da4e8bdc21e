<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Ref } from '@/api/types'
import IconButton from '@/ui/IconButton.vue'
import MoreMenu from '@/ui/MoreMenu.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RecordSecret from '@/ui/RecordSecret.vue'
import SentenceText from '@/ui/SentenceText.vue'
import { openDialog } from '@/ui/useDialogs'
import NewTieDialog from './NewTieDialog.vue'
import { TIE_LISTS } from './tieLists'
import TieRoleDialog from './TieRoleDialog.vue'

const props = defineProps<{
  about: { ref: Ref; name: string }
  lists: (keyof typeof TIE_LISTS)[]
  /** Shown only if there is a tie. */
  optional?: boolean
}>()
const ties = useQuery('ties.list', () => ({ ref: props.about.ref }))
const shown = computed(() =>
  props.lists.map((name) => {
    const list = TIE_LISTS[name]
    return { list, rows: ties.value?.filter(({ heading }) => heading === list.heading) ?? [] }
  }),
)
</script>

<template>
  <PanelBox v-if="!optional || ties?.length" title="Ties">
    <div v-for="{ list, rows } in shown" :key="list.heading" role="group" :aria-label="list.heading">
      <div class="row tight">
        <span class="grow muted small">{{ list.heading }}</span>
        <IconButton :icon="Plus" :label="list.adding" @click="openDialog(NewTieDialog, { about, list })" />
      </div>
      <div v-for="tie in rows" :key="tie.id" class="row tight">
        <p class="grow" :class="{ muted: tie.until }" :title="`Since ${tie.since}`">
          <SentenceText :text="tie.text" />
          <span v-if="tie.until" class="small"> until {{ tie.until }}</span>
        </p>
        <RecordSecret :record="tie" compact />
        <MoreMenu
          :label="`More for ${tie.far.name}`"
          :items="[
            { label: 'Change the role…', run: () => openDialog(TieRoleDialog, { tie }) },
            !tie.until && { label: 'It ends now', run: () => act('ties.end', { id: tie.id }) },
            { label: 'Delete', run: () => act('ties.delete', { id: tie.id }), danger: true },
          ]"
        />
      </div>
    </div>
  </PanelBox>
</template>
