<script setup lang="ts">
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import RuleTag from '@/ui/RuleTag.vue'

const { shipId } = defineProps<{ shipId: number }>()
const control = useQuery('collisions.control', () => ({ shipId }))
</script>

<template>
  <span v-if="control?.uncontrolled || control?.stopped" class="row tight wrap">
    <span class="chip toned warn" role="status">{{ control.stopped ?? 'Out of control' }}</span>
    <span v-if="!control.stopped && control.uncontrolled?.squares" class="small muted">
      runs on {{ control.uncontrolled.squares }} a turn
    </span>
    <RuleTag rule="K1" />
    <button class="button small" @click="act('collisions.regainControl', { shipId })">Take in hand</button>
  </span>
  <button v-else-if="control?.on" class="button small" @click="act('collisions.loseControl', { shipId })">
    Lose control
  </button>
</template>
