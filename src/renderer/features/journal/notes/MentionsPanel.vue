<script setup lang="ts">
import { ref } from 'vue'
import { useQuery } from '@/api/query'
import type { Ref } from '@/api/types'
import { routeTo } from '@/ui/format'
import PanelBox from '@/ui/PanelBox.vue'
import RouteLink from '@/ui/RouteLink.vue'
import SecretMark from '@/ui/SecretMark.vue'

const { about } = defineProps<{
  about: Ref
  /** Shown only if there is a mention. */
  optional?: boolean
}>()
const limit = ref(10)
const found = useQuery('notes.mentioning', () => ({ ref: about, limit: limit.value }))
</script>

<template>
  <PanelBox v-if="!optional || found?.length" title="Mentioned in">
    <p v-if="found?.length === 0" class="muted">No note mentions this yet. Type @ in a note to link it.</p>
    <ul v-else class="divided">
      <li v-for="note in found" :key="note.id">
        <RouteLink class="row tight" :to="routeTo(note.ref)!">
          <b class="clamp">{{ note.title }}</b>
          <SecretMark v-if="note.secret" />
        </RouteLink>
        <p class="small muted">{{ note.excerpt }}</p>
      </li>
    </ul>
    <button v-if="found?.length === limit" class="link small" @click="limit = Math.min(10_000, limit * 4)">More</button>
  </PanelBox>
</template>
