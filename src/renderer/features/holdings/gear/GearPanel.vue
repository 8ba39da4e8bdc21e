<script setup lang="ts">
import { useQuery } from '@/api/query'
import type { Ref } from '@/api/types'
import GearList from './GearList.vue'

/** What a character, a ship or a place has. While that is nothing, it is one line high. */
const props = defineProps<{ about: Ref }>()
const gear = useQuery('gear.list', () => ({ keeper: props.about }))
</script>

<template>
  <GearList v-if="gear" :gear="gear" :title="gear.actor?.kind === 'ship' ? 'Cargo' : 'Gear'" />
</template>
