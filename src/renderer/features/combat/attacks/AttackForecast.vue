<script setup lang="ts">
import type { Output } from '@/api/types'
import WorkingNumber from '@/ui/WorkingNumber.vue'
import WorkingTable from '@/ui/WorkingTable.vue'
import type { CalledRolls } from './calledRolls'

const props = defineProps<{ forecast: NonNullable<Output<'attacks.make'>>; called: CalledRolls }>()

/** Until a roll is typed, it is the chance. */
function prospect({ needs, needsTotal, chance }: (typeof props.forecast.defenses)[number]) {
  const { face, total } = props.called
  if (!props.forecast.rolled) return { text: 'No roll', tone: 'accent' }
  if (face === undefined && total === undefined) return { text: `${chance}%`, tone: 'accent' }
  const hits = face === undefined ? (total ?? 0) >= needsTotal : face >= needs
  return hits ? { text: 'Hits', tone: 'good' } : { text: 'Misses', tone: 'warn' }
}
</script>

<template>
  <WorkingTable v-if="forecast.rolled" :working="forecast.modifier" label="Attack" modifier />
  <p v-for="(defense, at) in forecast.defenses" :key="at" class="row">
    <span class="grow clip muted">Against {{ defense.name }}</span>
    <WorkingNumber class="figure" :working="defense.working" label="Defense" />
    <b class="figure toned prospect" :class="prospect(defense).tone" :title="`It hits on ${defense.needs} or more`">{{
      prospect(defense).text
    }}</b>
  </p>
  <p v-if="forecast.damage" class="row">
    <span class="grow muted">Damage</span><b class="figure">{{ forecast.damage }}</b>
  </p>
</template>

<style scoped>
.prospect {
  min-width: 52px;
  text-align: right;
}
</style>
