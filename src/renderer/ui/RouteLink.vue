<script setup lang="ts">
import { useRouter } from 'vue-router'

/** In place of RouterLink, each of which works out anew whether it is active whenever the route changes. */
defineProps<{ to: string }>()
const router = useRouter()
</script>

<template>
  <a :href="to" @click.prevent="router.push(to)"><slot /></a>
</template>
