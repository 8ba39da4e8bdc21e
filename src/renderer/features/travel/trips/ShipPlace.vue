<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import type { Whereabouts } from '@main/features/overview/sheets'
import { computed } from 'vue'
import TripProgress from './TripProgress.vue'
import SecretMark from '@/ui/SecretMark.vue'
import { whereText } from './whereabouts'

const { whereabouts } = defineProps<{ whereabouts: Whereabouts }>()
const onward = computed(() => whereabouts.course.slice(whereabouts.trip ? 1 : 0))
</script>

<template>
  <TripProgress v-if="whereabouts.trip && !whereabouts.carriedBy" :trip="whereabouts.trip" />
  <p v-else class="row tight">
    <MapPin class="muted" />
    <span class="clip">{{ whereText(whereabouts) }}</span>
    <SecretMark v-if="whereabouts.place?.secret" />
    <span v-if="whereabouts.place" class="muted small clip">{{ whereabouts.place.region }}</span>
  </p>
  <p v-if="onward.length" class="muted small">Then on to {{ onward.map(({ to }) => to.name).join(', ') }}</p>
</template>
