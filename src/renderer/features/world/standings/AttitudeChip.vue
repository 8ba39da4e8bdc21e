<script setup lang="ts">
import type { Attitude } from '@main/rules/attitudes'
import { capitalized } from '@/ui/format'
import { ATTITUDE_TONES } from './attitudes'

defineProps<{ attitude: Attitude }>()
</script>

<template>
  <span class="chip" :class="ATTITUDE_TONES[attitude]">{{ capitalized(attitude) }}</span>
</template>
