<script setup lang="ts">
import type { Ref } from '@main/core'
import { act } from '@/api/command'

defineProps<{ record: { ref: Ref; hidden: boolean; secret: boolean } }>()
</script>

<template>
  <p v-if="record.hidden" class="small" :class="record.secret ? 'muted' : 'toned warn'" role="status">
    Shelved: off the map and out of the pickers.
    <template v-if="!record.secret">
      The players still read of it.
      <button class="link" @click="act('secrets.set', { ref: record.ref, secret: true })">Make it secret</button>
    </template>
  </p>
</template>
