<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { run } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Output } from '@/api/types'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SecretMark from '@/ui/SecretMark.vue'
import SceneRow from './SceneRow.vue'

/** With `playing`, scenes open to be read and run; otherwise, to be written. */
const props = defineProps<{ session: Output<'sessions.get'>; playing?: boolean; markedId?: number }>()
const scenes = useQuery('scenes.list', () => ({ sessionId: props.session.id }))
const isOver = computed(() => !props.session.planned && !props.session.running)

/** Until the GM opens or shuts one, the open scene is the next to be played. Null is for none. */
const chosenId = ref<number | null>()
watch(
  () => props.markedId,
  (id) => (chosenId.value = id),
  { immediate: true },
)
const openId = computed(() =>
  chosenId.value === undefined ? scenes.value?.find(({ played }) => !played)?.id : chosenId.value,
)

async function add(title: string): Promise<string | undefined> {
  const { done, refusal } = await run('scenes.create', { sessionId: props.session.id, title }, { saving: true })
  if (done && !props.playing) chosenId.value = done.value.id
  return refusal?.message
}
</script>

<template>
  <PanelBox v-if="!isOver || scenes?.length" :title="playing ? `Scenes of session ${session.number}` : 'Scenes'">
    <template #actions><slot /><SecretMark /></template>
    <ol v-if="scenes?.length" class="divided">
      <SceneRow
        v-for="(scene, place) in scenes"
        :key="scene.id"
        :scene="scene"
        :place="place"
        :is-last="place === scenes.length - 1"
        :open="scene.id === openId"
        :playing="playing"
        :missed="isOver && !scene.played"
        @toggle="chosenId = scene.id === openId ? null : scene.id"
        @ticked="chosenId = undefined"
      />
    </ol>
    <InlineEdit v-if="!isOver" class="small" value="" label="Add a scene" placeholder="+ Add a scene" :save="add" />
  </PanelBox>
</template>
