<script setup lang="ts">
import { Check, Gift, Presentation, Swords } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Output } from '@/api/types'
import MarkdownTree from '@/features/journal/notes/MarkdownTree.vue'
import SecretMark from '@/ui/SecretMark.vue'
import SentenceText from '@/ui/SentenceText.vue'
import { showResult } from '@/ui/showResult'

/** A scene as it is run: its text, and one button for each thing that it has ready. */
const { scene } = defineProps<{ scene: Output<'scenes.get'> }>()
const router = useRouter()
const tree = useQuery('notes.render', () => (scene.text ? { text: scene.text, audience: 'gm' as const } : null))
const showing = useQuery('players.showing')

const isShown = (noteId: number) => showing.value?.noteId === noteId

async function goToFight({ id, status }: NonNullable<typeof scene.fight>): Promise<void> {
  if (status === 'running' || (await act('encounters.start', { id }))) await router.push(`/encounter/${id}`)
}

const handOut = async () => showResult('Loot', await act('scenes.giveLoot', { id: scene.id }))
</script>

<template>
  <div class="stack tight">
    <MarkdownTree v-if="tree && scene.text" :tree="tree" />
    <div v-if="scene.people.length" class="row wrap tight">
      <span v-for="{ ref, name, secret } in scene.people" :key="ref" class="chip">
        <SentenceText class="clip" :text="[{ ref, name }]" /><SecretMark v-if="secret" />
      </span>
    </div>
    <div class="row wrap tight cues">
      <button
        v-for="{ id, name } in scene.handouts"
        :key="id"
        class="button small"
        title="On the player screen. Showing a handout reveals it."
        @click="act('players.show', { noteId: isShown(id) ? null : id })"
      >
        <Presentation :class="{ 'toned accent': isShown(id) }" />
        <span class="clip">{{ isShown(id) ? 'Take down' : 'Show' }} {{ name }}</span>
      </button>
      <template v-if="scene.fight">
        <span v-if="scene.fight.status === 'ended'" class="row tight muted small"
          ><Check />{{ scene.fight.name }} is over</span
        >
        <button v-else class="button small" @click="goToFight(scene.fight)">
          <Swords /><span class="clip"
            >{{ scene.fight.status === 'running' ? 'Back to' : 'Start' }} {{ scene.fight.name }}</span
          >
        </button>
      </template>
      <span v-if="scene.lootGiven" class="row tight muted small"><Check />Handed out {{ scene.loot }}</span>
      <button v-else-if="scene.loot" class="button small" :title="scene.loot" @click="handOut">
        <Gift /><span class="clip">Hand out {{ scene.loot }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.cues:empty {
  display: none;
}

.cues .button {
  max-width: 100%;
}
</style>
