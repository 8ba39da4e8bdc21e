<script setup lang="ts">
import { useQuery } from '@/api/query'
import type { Picked } from '@/ui/choices'
import WhereLine from './WhereLine.vue'

const { character } = defineProps<{ character: Picked }>()
const place = useQuery('whereabouts.of', () => ({ id: character.id }))
</script>

<template>
  <WhereLine v-if="place" :place="place" :people="[character]" />
</template>
