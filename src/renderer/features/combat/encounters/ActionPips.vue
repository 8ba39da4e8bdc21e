<script setup lang="ts">
import type { ActionsLeft } from '@main/features/combat/encounters'
import { act } from '@/api/command'

/** With `combatantId`, each can be marked by hand. */
defineProps<{ actions: ActionsLeft; combatantId?: number }>()
const LETTERS = { standard: 'Std', move: 'Move', swift: 'Swift' }
</script>

<template>
  <span class="row fixed actions">
    <template v-for="{ action, spent } in actions" :key="action">
      <button
        v-if="combatantId"
        class="chip"
        :class="{ accent: !spent, spent }"
        :aria-label="`${action} action spent`"
        :aria-pressed="spent"
        @click="act('combatants.markAction', { id: combatantId, action, spent: !spent })"
      >
        {{ LETTERS[action] }}
      </button>
      <i
        v-else
        :class="{ spent }"
        role="img"
        :aria-label="`${action} action ${spent ? 'spent' : 'left'}`"
        :title="`${action} action ${spent ? 'spent' : 'left'}`"
      />
    </template>
  </span>
</template>

<style scoped>
.actions {
  gap: 3px;
}

.chip.spent {
  border-style: dashed;
  color: var(--muted);
  text-decoration: line-through;
}

i {
  width: 7px;
  height: 7px;
  border: 1px solid var(--accent);
  border-radius: 50%;
  background: var(--accent);
}

i.spent {
  border-color: var(--edge);
  background: none;
}
</style>
