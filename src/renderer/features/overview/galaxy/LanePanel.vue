<script setup lang="ts">
import { ArrowUp, X } from '@lucide/vue'
import { computed } from 'vue'
import { act, save } from '@/api/command'
import type { Output } from '@/api/types'
import type { Picked } from '@/ui/choices'
import MentionsPanel from '@/features/journal/notes/MentionsPanel.vue'
import IconButton from '@/ui/IconButton.vue'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RecordSecret from '@/ui/RecordSecret.vue'
import AtlasMenu from '@/features/world/atlas/AtlasMenu.vue'
import ShelvedNotice from '@/features/world/atlas/ShelvedNotice.vue'
import SystemPicker from '@/features/world/atlas/SystemPicker.vue'

const { lane } = defineProps<{ lane: Output<'lanes.get'>; selected?: Picked }>()
const emit = defineEmits<{ show: [id: number] }>()
const { id } = lane
const stops = computed(() => lane.systems.map((system) => system.id))

const lay = (systemIds: number[]) => act('lanes.edit', { id, systemIds })
const moveUp = (index: number) => lay(stops.value.toSpliced(index - 1, 2, stops.value[index]!, stops.value[index - 1]!))
</script>

<template>
  <PanelBox title="Hyperlane">
    <template #actions>
      <RecordSecret :record="lane" />
      <AtlasMenu table="lanes" :record="lane" />
    </template>
    <ShelvedNotice :record="lane" />
    <InlineEdit
      class="figure"
      label="Lane’s name"
      :value="lane.name"
      :save="(name) => save('lanes.edit', { id, name })"
    />
    <ol>
      <li v-for="(system, index) in lane.systems" :key="`${system.id}:${index}`" class="row tight">
        <button class="clip grow" @click="emit('show', system.id)">
          {{ system.name }} <span class="muted small">{{ system.grid }}</span>
        </button>
        <IconButton :icon="ArrowUp" :label="`Move ${system.name} earlier`" :disabled="!index" @click="moveUp(index)" />
        <IconButton :icon="X" :label="`Take ${system.name} off the lane`" @click="lay(stops.toSpliced(index, 1))" />
      </li>
    </ol>
    <button v-if="selected && !stops.includes(selected.id)" class="button small" @click="lay([...stops, selected.id])">
      <span class="clip">Extend to {{ selected.name }}</span>
    </button>
    <SystemPicker
      class="inline small"
      aria-label="Extend the lane"
      placeholder="+ Extend to a system"
      :model-value="null"
      @update:model-value="$event && lay([...stops, $event.id])"
    />
    <MentionsPanel :about="lane.ref" />
  </PanelBox>
</template>
