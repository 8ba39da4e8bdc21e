<script setup lang="ts">
import { computed } from 'vue'
import { useQuery } from '@/api/query'
import { playGroup } from './groups'

const props = defineProps<{ groupId: number }>()
const groups = useQuery('groups.list')
const group = computed(() => groups.value?.find(({ id }) => id === props.groupId))
</script>

<template>
  <p v-if="group" class="small toned warn">
    This fight is paused with {{ group.name }} ({{ group.leadText }}).
    <button type="button" class="link" @click="playGroup(group)">Play that group</button>
  </p>
</template>
