<script setup lang="ts">
import type { Output } from '@/api/types'

defineProps<{ harm: Output<'collisions.forecast'>['collision']['ship'] }>()
</script>

<template>
  <div class="row tight wrap">
    <strong v-if="harm.amount !== null" class="figure">−{{ harm.hpLost }} HP</strong>
    <span v-if="harm.fate" class="chip toned" :class="harm.hp === 0 ? 'bad' : 'warn'">{{ harm.fate }}</span>
  </div>
  <p v-if="harm.amount !== null" class="small muted">
    {{ harm.amount }} damage{{ harm.hp === null ? '' : `, ${harm.hp} HP left` }}
  </p>
</template>
