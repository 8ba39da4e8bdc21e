<script setup lang="ts">
import type { NavView } from '@main/features/travel/navData'
import SentenceText from '@/ui/SentenceText.vue'
import AgeBar from './AgeBar.vue'

defineProps<{ record: NavView; showShip?: boolean }>()
</script>

<template>
  <div class="stack tight" data-testid="nav-record">
    <div class="row heading">
      <SentenceText class="grow covers" :text="record.covers" />
      <span class="chip" :class="record.band.key"
        >{{ record.band.name }} · DC {{ record.band.dc }} · d{{ record.band.hazardDie }}</span
      >
      <slot />
    </div>
    <AgeBar :aged="record.aged" />
    <div class="row wrap muted small ages">
      <span class="clip" :title="`Dated ${record.dated.text}${record.source ? `; ${record.source}` : ''}`">
        {{ record.ageText }}<template v-if="showShip"> · {{ record.ship.name }}</template>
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

.ages {
  justify-content: space-between;
  row-gap: 0;
}

/* Beside the map, the route gets a line of its own. */
@container (max-width: 290px) {
  .heading {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }

  .covers {
    flex-basis: 100%;
  }
}
</style>
