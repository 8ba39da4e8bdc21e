<script setup lang="ts">
import type { Output } from '@/api/types'
import { capitalized } from '@/ui/format'
import RuleTag from '@/ui/RuleTag.vue'

defineProps<{ difficulty: NonNullable<Output<'encounters.get'>['difficulty']> }>()
const TONES = { easy: '', fair: 'accent', difficult: 'warn', deadly: 'bad' }
</script>

<template>
  <div class="row tight small" role="status">
    <b class="chip fixed" :class="TONES[difficulty.rating]">{{ capitalized(difficulty.rating) }}</b>
    <span class="muted grow">
      CL {{ difficulty.challenge }} for {{ difficulty.heroes }} {{ difficulty.heroes === 1 ? 'hero' : 'heroes' }} of
      level {{ difficulty.partyLevel }}; {{ difficulty.xpEach.toLocaleString('en') }} XP each.
      <template v-if="difficulty.unprinted">CL is estimated for {{ difficulty.unprinted }} of the foes.</template>
    </span>
    <RuleTag rule="X2" />
  </div>
</template>
