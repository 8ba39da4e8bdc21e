<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { act, save } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Draft, Output } from '@/api/types'
import MarkdownField from '@/features/journal/notes/MarkdownField.vue'
import { numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import RouteLink from '@/ui/RouteLink.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TagList from '@/ui/TagList.vue'
import SceneRecords from './SceneRecords.vue'

type Changes = Omit<Draft<'scenes.edit'>, 'id'>

const { scene } = defineProps<{ scene: Output<'scenes.get'> }>()
const { id } = scene
const router = useRouter()
const open = useQuery('encounters.list')

const edit = (changes: Changes) => save('scenes.edit', { id, ...changes })
const change = (changes: Changes) => act('scenes.edit', { id, ...changes })

const fights = computed(() => {
  const listed = [...(open.value ?? []), ...(scene.fight?.status === 'ended' ? [scene.fight] : [])]
  return [{ value: null, label: 'No fight' }, ...listed.map(({ id, name }) => ({ value: id, label: name }))]
})

async function buildFight(): Promise<void> {
  const done = await act('scenes.addFight', { id })
  if (done) await router.push(`/encounter/${done.value.id}`)
}

const itemTags = computed(() => scene.items.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name)))

/** An item is typed as “Medpac”, “2 Medpac” or “2 × Medpac”. */
function itemIn(tag: string) {
  const [, count = 1, name = tag] = /^\s*(\d+)\s*[x×]?\s+(\S.*)$/.exec(tag) ?? []
  return { name, count: Number(count) }
}
</script>

<template>
  <div class="fields">
    <span class="muted small">Title</span>
    <InlineEdit label="Scene title" :value="scene.title" :save="(title) => edit({ title })" />
    <MarkdownField
      class="whole"
      label="Scene text"
      placeholder="What happens here. Type @ to mention someone."
      :value="scene.text"
      :save="(text) => edit({ text })"
    />
    <span class="muted small">People</span>
    <SceneRecords
      label="Add a person, faction or place"
      :records="scene.people"
      :types="['character', 'ship', 'faction', 'place']"
      @change="change({ people: $event })"
    />
    <span class="muted small">Handouts</span>
    <SceneRecords
      label="Add a note to show"
      :records="scene.handouts"
      :types="['note']"
      @change="change({ handouts: $event })"
    />
    <span class="muted small">Fight</span>
    <div class="row tight">
      <SelectInput
        class="grow"
        aria-label="Fight"
        :model-value="scene.fight?.id ?? null"
        :choices="fights"
        @update:model-value="change({ encounterId: $event })"
      />
      <button v-if="!scene.fight" class="button small" @click="buildFight">Build one</button>
      <RouteLink v-else-if="scene.fight.status !== 'ended'" class="button small" :to="`/encounter/${scene.fight.id}`">
        Open
      </RouteLink>
    </div>
    <p v-if="scene.lootGiven" class="muted whole">Handed out {{ scene.loot }}</p>
    <template v-else>
      <span class="muted small">Credits</span>
      <InlineEdit
        label="Credits as loot"
        placeholder="None to find"
        :value="scene.credits || null"
        :save="(text) => edit({ credits: numberIn(text) ?? 0 })"
      />
      <span class="muted small">Gear</span>
      <TagList noun="piece of gear" :tags="itemTags" :save="(tags) => edit({ items: tags.map(itemIn) })" />
    </template>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 6px 10px;
}

.whole {
  grid-column: 1 / -1;
}
</style>
