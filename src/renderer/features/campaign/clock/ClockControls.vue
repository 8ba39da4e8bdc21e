<script setup lang="ts">
import { SkipForward } from '@lucide/vue'
import { useQuery } from '@/api/query'
import { openDialog } from '@/ui/useDialogs'
import { advanceBy, advanceToNext } from './advance'
import AdvanceDialog from './AdvanceDialog.vue'

const now = useQuery('clock.now')
const STEPS = { '10m': 'ten minutes', '1h': 'an hour', '8h': 'eight hours', '1d': 'a day' }
</script>

<template>
  <button
    class="date option"
    title="Advance or set the clock"
    data-testid="clock"
    @click="openDialog(AdvanceDialog, {})"
  >
    <span class="figure time">{{ now?.time }}</span>
    <span class="day">
      <b class="clip">{{ now?.day }}</b>
      <span class="muted clip">{{ now && (now.weekday ?? 'A holiday') }}</span>
    </span>
  </button>
  <div class="row steps fixed" role="group" aria-label="Advance the clock">
    <button
      v-for="(words, by) in STEPS"
      :key="by"
      class="button quiet small"
      :title="`Advance ${words}`"
      @click="advanceBy(by)"
    >
      +{{ by }}
    </button>
    <button class="button quiet small" title="Advance to the next thing due" @click="advanceToNext">
      <SkipForward />Next
    </button>
  </div>
</template>

<style scoped>
.date {
  flex: none;
  gap: 10px;
  width: auto;
  min-width: 180px;
  max-width: 280px;
  padding: 3px 8px;
}

.time {
  flex: none;
  padding-top: 2px;
  color: var(--accent);
  font-size: 21px;
}

.day {
  display: grid;
  line-height: 1.25;
}

.day .muted {
  font-size: 11px;
}

.steps {
  gap: 0;
}
</style>
