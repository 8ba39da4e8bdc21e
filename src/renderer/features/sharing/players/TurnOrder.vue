<script setup lang="ts">
import { Play } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import type { Output } from '@/api/types'
import MeterBar from '@/ui/MeterBar.vue'

const props = defineProps<{ fight: Output<'players.table'>['fights'][number] }>()
const list = useTemplateRef('list')

watch(
  [() => props.fight, list],
  () => list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }),
  { flush: 'post' },
)
</script>

<template>
  <section class="stack tight fight" aria-label="Order of initiative">
    <h2>Round {{ fight.round }}</h2>
    <ol ref="list">
      <li
        v-for="({ name, foe, down, turn, own }, index) in fight.order"
        :key="index"
        class="row"
        :class="foe ? 'bad' : 'accent'"
        :aria-current="turn ? 'step' : undefined"
      >
        <Play v-if="turn" class="toned" /><i v-else :class="{ foe }" />
        <component :is="down ? 's' : 'span'" class="clip grow" :class="{ muted: down }">{{ name }}</component>
        <template v-if="own?.maxHp">
          <MeterBar class="good bar" :share="(own.hp ?? 0) / own.maxHp" /><span class="muted fixed hp">{{
            own.hp
          }}</span>
        </template>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.fight {
  min-height: 0;
  max-height: 55%;
}

ol {
  overflow: hidden;
}

li {
  gap: 0.5em;
  padding: 0.15em 0.4em;
  border-radius: var(--radius);
}

li[aria-current] {
  background: var(--accent-wash);
  font-weight: 600;
}

li svg.lucide {
  width: 0.8em;
  height: 0.8em;
  fill: currentColor;
}

i {
  flex: none;
  width: 0.5em;
  height: 0.5em;
  margin: 0.15em;
  border: 2px solid var(--tone);
  border-radius: 50%;
}

i.foe {
  border-radius: 0;
}

.bar {
  width: 4em;
}

.hp {
  min-width: 3ch;
  text-align: right;
}
</style>
