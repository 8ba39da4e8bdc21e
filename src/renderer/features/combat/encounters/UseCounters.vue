<script setup lang="ts">
import type { CombatantRow } from '@main/features/combat/encounters'
import { act } from '@/api/command'

defineProps<{ combatantId: number; uses: CombatantRow['uses'] }>()
</script>

<template>
  <button
    v-for="{ name, left, most } in uses"
    :key="name"
    class="chip"
    :class="{ accent: left > 0 }"
    :title="left ? 'Mark a use' : 'Spent for this encounter. Click to give it back.'"
    @click="act('combatants.markUses', { id: combatantId, name, left: left ? left - 1 : most })"
  >
    {{ name }} {{ left }}/{{ most }}
  </button>
</template>
