<script setup lang="ts">
import type { CombatantRow } from '@main/features/combat/encounters'
import { ref } from 'vue'
import { act, save } from '@/api/command'
import type { Typed } from '@/api/types'
import { filled, numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import NumberInput from '@/ui/NumberInput.vue'

const props = defineProps<{ row: CombatantRow }>()
const squares = ref<Typed>(null)

async function move(heading: 'closer' | 'away'): Promise<void> {
  const { id, actor } = props.row
  const how = { heading, squares: filled(squares.value) }
  const done = await (actor.kind === 'ship'
    ? act('stations.move', { shipId: actor.id, ...how })
    : act('combatants.move', { id, ...how }))
  if (done) squares.value = null
}
</script>

<template>
  <span class="row tight small nowrap bar">
    <span class="muted fixed">Nearest opponent</span>
    <InlineEdit
      class="figure gap"
      label="Squares to the nearest opponent"
      :value="row.gap"
      :save="(text) => save('combatants.setGap', { id: row.id, squares: numberIn(text) })"
    />
    <span class="muted fixed push">{{ row.squad && row.actor.kind !== 'ship' ? 'All move' : 'Move' }}</span>
    <NumberInput v-model="squares" class="squares" aria-label="Squares to move" placeholder="speed" />
    <button class="button small" @click="move('closer')">Closer</button>
    <button class="button small" @click="move('away')">Away</button>
  </span>
</template>

<style scoped>
/* It takes a line of its own sooner than be squeezed. */
.bar {
  flex: 1 0 auto;
}

.gap {
  flex: 0 0 40px;
}

.squares {
  width: 58px;
  min-height: 24px;
  padding-block: 1px;
}
</style>
