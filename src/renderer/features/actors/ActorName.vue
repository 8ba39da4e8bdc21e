<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Card } from '@/api/types'
import { routeTo } from '@/ui/format'
import SecretMark from '@/ui/SecretMark.vue'

defineProps<{ actor: Pick<Card, 'ref' | 'name' | 'secret'> }>()
</script>

<template>
  <span class="row tight">
    <RouterLink class="clip" :to="routeTo(actor.ref)!" :title="actor.name"
      ><b>{{ actor.name }}</b></RouterLink
    >
    <SecretMark v-if="actor.secret" />
  </span>
</template>
