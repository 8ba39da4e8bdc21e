<script setup lang="ts">
import { computed, ref } from 'vue'
import { useQuery } from '@/api/query'
import type { Ref } from '@/api/types'
import PanelBox from '@/ui/PanelBox.vue'
import RouteLink from '@/ui/RouteLink.vue'
import SecretMark from '@/ui/SecretMark.vue'
import SentenceText from '@/ui/SentenceText.vue'
import { routeOf, routeToLine } from '@/features/journal/search/routeOf'

const { about } = defineProps<{
  about: Ref
  /** Shown only if there is a mention. */
  optional?: boolean
}>()
const limit = ref(6)
const found = useQuery('mentions.list', () => ({ ref: about, limit: limit.value }))
const count = computed(() => found.value && found.value.texts.length + found.value.lines.length)
</script>

<template>
  <PanelBox v-if="!optional || count" title="Mentioned in">
    <p v-if="count === 0" class="muted">
      Nothing mentions this yet. Type @ in the log, a note or any other text to link it.
    </p>
    <ul v-else class="divided">
      <li v-for="({ what, name, excerpt, target, secret }, index) in found?.texts" :key="index">
        <div class="row tight">
          <RouteLink :to="routeOf(target)"
            ><b class="clamp">{{ name }}</b></RouteLink
          >
          <SecretMark v-if="secret" />
          <span class="small muted push fixed">{{ what }}</span>
        </div>
        <p v-if="excerpt" class="small muted">{{ excerpt }}</p>
      </li>
      <li v-for="{ id, sessionId, day, text, secret } in found?.lines" :key="`line ${id}`">
        <div class="row tight">
          <RouteLink :to="routeToLine({ id, sessionId })"
            ><b>{{ day }}</b></RouteLink
          >
          <SecretMark v-if="secret" />
          <span class="small muted push fixed">Log</span>
        </div>
        <p class="small muted"><SentenceText :text="text" /></p>
      </li>
    </ul>
    <button v-if="found?.more" class="link small" @click="limit = Math.min(10_000, limit * 4)">More</button>
  </PanelBox>
</template>
