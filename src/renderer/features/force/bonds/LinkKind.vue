<script setup lang="ts">
import type { Link } from '@main/features/force/bonds'
import { computed } from 'vue'
import { kindOf, LINK_LOOKS } from './linkLooks'

const { link } = defineProps<{ link: Pick<Link, 'chain' | 'state'> }>()
const look = computed(() => LINK_LOOKS[kindOf(link)])
</script>

<template>
  <span class="chip" :class="look.tone"><component :is="look.icon" />{{ look.name }}</span>
</template>
