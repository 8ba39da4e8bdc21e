<script setup lang="ts">
import { act } from '@/api/command'
import type { Ref } from '@/api/types'
import SecretToggle from './SecretToggle.vue'

defineProps<{ record: { ref: Ref; secret: boolean }; compact?: boolean }>()
</script>

<template>
  <SecretToggle
    :model-value="record.secret"
    :compact="compact"
    @update:model-value="act('secrets.set', { ref: record.ref, secret: $event })"
  />
</template>
