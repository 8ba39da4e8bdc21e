<script setup lang="ts">
import { useQuery } from '@/api/query'
import PanelBox from '@/ui/PanelBox.vue'
import SecretMark from '@/ui/SecretMark.vue'
import SentenceText from '@/ui/SentenceText.vue'

/** One of the two. */
const { systemId, placeId } = defineProps<{ systemId?: number; placeId?: number }>()
const people = useQuery('whereabouts.here', () => ({ systemId, placeId }))
</script>

<template>
  <PanelBox v-if="people?.length" title="Who is here">
    <ul class="stack tight">
      <li v-for="{ id, text, secret } in people" :key="id">
        <SentenceText :text="text" /> <SecretMark v-if="secret" />
      </li>
    </ul>
  </PanelBox>
</template>
