<script setup lang="ts">
import { CalendarDays, Hourglass, Radar, Rocket, Sparkles } from '@lucide/vue'
import type { Output } from '@/api/types'
import SecretMark from '@/ui/SecretMark.vue'
import SentenceText from '@/ui/SentenceText.vue'

defineProps<{ item: Output<'clock.agenda'>[number] }>()
const ICONS = { travel: Rocket, navData: Radar, force: Sparkles, effect: Hourglass, event: CalendarDays }
</script>

<template>
  <li class="row">
    <component :is="ICONS[item.topic]" :class="item.stops ? 'toned warn' : 'muted'" />
    <span class="grow">
      <SentenceText :text="item.text" /> <SecretMark v-if="item.secret" />
      <span v-if="item.settled" class="muted small"> · another group was there first</span>
    </span>
    <span class="muted small nowrap fixed" :title="item.when.text">{{ item.when.fromNow }}</span>
    <slot />
  </li>
</template>
