<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Part } from '@main/features/force/catalog'
import { computed } from 'vue'
import { run, save } from '@/api/command'
import type { Output } from '@/api/types'
import IconButton from '@/ui/IconButton.vue'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import PartList from './PartList.vue'

const { listing } = defineProps<{ listing: Output<'catalog.list'>[number] }>()
const ways = computed(() => listing.works.ways ?? [])
const withWays = (changed: { name: string; parts: Part[] }[]) => ({ id: listing.id, works: { ways: changed } })
const add = async (name: string) =>
  name.trim() ? save('catalog.edit', withWays([...ways.value, { name, parts: [] }])) : undefined
</script>

<template>
  <PanelBox title="Ways to use it">
    <div v-for="(way, index) in ways" :key="index" class="row">
      <InlineEdit
        class="way"
        :label="`Name of way ${index + 1}`"
        :value="way.name"
        :save="(name) => save('catalog.edit', withWays(ways.with(index, { ...way, name })))"
      />
      <PartList
        class="grow"
        :label="way.name"
        :parts="way.parts"
        :texts="listing.wording.parts.ways[index]"
        :store="(parts) => run('catalog.edit', withWays(ways.with(index, { ...way, parts })))"
      />
      <IconButton
        :icon="X"
        :label="`Remove ${way.name}`"
        @click="save('catalog.edit', withWays(ways.toSpliced(index, 1)))"
      />
    </div>
    <InlineEdit label="Add a way" placeholder="+ Add a way, if its user chooses between several" value="" :save="add" />
  </PanelBox>
</template>

<style scoped>
.way {
  width: 120px;
}
</style>
