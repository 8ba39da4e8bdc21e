<script setup lang="ts">
import type { NavView } from '@main/features/navData'
import SentenceText from '@/ui/SentenceText.vue'
import AgeBar from './AgeBar.vue'

defineProps<{ record: NavView; showShip?: boolean }>()
</script>

<template>
  <div class="stack tight" data-testid="nav-record">
    <div class="row">
      <SentenceText class="grow covers" :text="record.covers" />
      <span class="chip" :class="record.band.key"
        >{{ record.band.name }} · DC {{ record.band.dc }} · d{{ record.band.hazardDie }}</span
      >
      <slot />
    </div>
    <AgeBar :aged="record.aged" />
    <div class="row muted small">
      <span class="grow clip" :title="`Dated ${record.dated.text}${record.source ? `; ${record.source}` : ''}`">
        <template v-if="showShip">{{ record.ship.name }} · </template>{{ record.ageText }}
      </span>
      <span v-if="record.next" class="nowrap fixed" :title="record.next.when.text"
        >DC {{ record.next.band.dc }} {{ record.next.when.fromNow }}</span
      >
    </div>
  </div>
</template>

<style scoped>
.covers::first-letter {
  text-transform: uppercase;
}
</style>
