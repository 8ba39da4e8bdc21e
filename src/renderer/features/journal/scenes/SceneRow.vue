<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { act } from '@/api/command'
import { ask } from '@/api/send'
import type { Output } from '@/api/types'
import MoreMenu from '@/ui/MoreMenu.vue'
import { useToasts } from '@/ui/useToasts'
import SceneCues from './SceneCues.vue'
import SceneEditor from './SceneEditor.vue'

const props = defineProps<{
  scene: Output<'scenes.get'>
  place: number
  isLast: boolean
  open: boolean
  playing?: boolean
  /** Its game session ended before it was reached. */
  missed: boolean
}>()
const emit = defineEmits<{ toggle: []; ticked: [] }>()
const { id } = props.scene
const editing = ref(!props.playing)

async function tick(): Promise<void> {
  if (await act('scenes.tick', { id, played: !props.scene.played })) emit('ticked')
}

function switchEditing(): void {
  editing.value = !editing.value
  if (!props.open) emit('toggle')
}

async function putOff(): Promise<void> {
  if (!(await act('scenes.putOff', { id }))) return
  const { sessionId } = (await ask('scenes.get', { id })) ?? {}
  const session = sessionId && (await ask('sessions.get', { id: sessionId }))
  if (session) useToasts().show({ title: `The scene is now in ${session.name}.` })
}

const menu = computed(() => [
  { label: editing.value ? 'Show it as it is run' : 'Edit', run: switchEditing },
  props.place > 0 && { label: 'Move up', run: () => act('scenes.move', { id, place: props.place - 1 }) },
  !props.isLast && { label: 'Move down', run: () => act('scenes.move', { id, place: props.place + 1 }) },
  !props.scene.played && { label: 'Put off to a later session', run: putOff },
  { label: 'Delete', danger: true, run: () => act('scenes.delete', { id }) },
])
</script>

<template>
  <li class="stack tight" :aria-label="scene.title">
    <div class="row tight">
      <input type="checkbox" :aria-label="`Played: ${scene.title}`" :checked="scene.played" @change="tick" />
      <button
        class="row tight grow title"
        :class="{ muted: scene.played }"
        :aria-expanded="open"
        @click="emit('toggle')"
      >
        <component :is="open ? ChevronDown : ChevronRight" class="muted" />
        <b class="clip">{{ scene.title }}</b>
      </button>
      <span v-if="missed" class="muted small fixed">not reached: carries over</span>
      <span v-else-if="scene.carriedFrom !== null" class="muted small fixed">from session {{ scene.carriedFrom }}</span>
      <MoreMenu :label="`More for ${scene.title}`" :items="menu" />
    </div>
    <component :is="editing ? SceneEditor : SceneCues" v-if="open" class="body" :scene="scene" />
  </li>
</template>

<style scoped>
li {
  padding-block: 3px;
}

.title {
  min-height: 24px;
  text-align: left;
}

.body {
  padding: 0 0 6px 24px;
}
</style>
