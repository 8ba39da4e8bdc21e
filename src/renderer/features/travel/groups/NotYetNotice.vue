<script setup lang="ts">
import { computed } from 'vue'
import { useQuery } from '@/api/query'
import { playGroup } from './groups'

const groups = useQuery('groups.list')
const furthest = computed(() => groups.value?.filter(({ lead }) => lead > 0).sort((a, b) => b.lead - a.lead)[0])
</script>

<template>
  <p v-if="furthest" class="small toned warn">
    {{ furthest.name }} is {{ furthest.leadText }}. The players’ copy stops at the now of the group in play.
    <button type="button" class="link" @click="playGroup(furthest)">Play that group</button>
  </p>
</template>
