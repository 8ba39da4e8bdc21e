<script setup lang="ts">
import { CalendarDays, Hourglass, Radar, Rocket, SkipForward, Sparkles } from '@lucide/vue'
import { useQuery } from '@/api/query'
import IconButton from '@/ui/IconButton.vue'
import SecretMark from '@/ui/SecretMark.vue'
import SentenceText from '@/ui/SentenceText.vue'
import { advanceTo } from './advance'

const props = defineProps<{ limit: number }>()
const agenda = useQuery('clock.agenda', () => ({ limit: props.limit }))
const ICONS = { travel: Rocket, navData: Radar, force: Sparkles, effect: Hourglass, event: CalendarDays }
</script>

<template>
  <p v-if="agenda?.length === 0" class="muted">
    Nothing is due. Arrivals, aging nav data and timed effects will show here.
  </p>
  <ul v-else class="divided">
    <li v-for="({ when, topic, text, secret, stops }, index) in agenda" :key="index" class="row">
      <component :is="ICONS[topic]" :class="stops ? 'toned warn' : 'muted'" />
      <span class="grow"><SentenceText :text="text" /> <SecretMark v-if="secret" /></span>
      <span class="muted small nowrap fixed" :title="when.text">{{ when.fromNow }}</span>
      <IconButton :icon="SkipForward" :label="`Advance to ${when.text}`" @click="advanceTo(when.at)" />
    </li>
  </ul>
</template>
