<script setup lang="ts">
import { act } from '@/api/command'
import type { Card } from '@/api/types'

const { actor } = defineProps<{
  actor: Pick<Card, 'id' | 'name' | 'step' | 'persistent' | 'standing' | 'slain'>
  /** Only shows the track. */
  still?: boolean
  /** Leaves out the words where all is well. */
  brief?: boolean
  wordless?: boolean
}>()

/** Pressing the last lit pip takes that step back. */
const press = (step: number) => act('harm.setStep', { id: actor.id, step: step === actor.step ? step - 1 : step })
</script>

<template>
  <div
    class="row track"
    :class="actor.step > 2 ? 'bad' : 'warn'"
    :role="still ? 'img' : 'group'"
    :aria-label="`${actor.name}’s condition: step ${actor.step}`"
  >
    <component
      :is="still ? 'span' : 'button'"
      v-for="step in 5"
      :key="step"
      class="pip"
      :class="{ lit: step <= actor.step, persistent: step <= actor.persistent }"
      v-bind="
        still
          ? {}
          : { type: 'button', 'aria-label': `Step ${step}`, 'aria-pressed': step <= actor.step, disabled: actor.slain }
      "
      :title="`Step ${step}${step <= actor.persistent ? ', persistent' : ''}`"
      @click="still || press(step)"
    />
    <span v-if="!wordless && (actor.step || !brief)" class="small clip words" :class="actor.step ? 'toned' : 'muted'">{{
      actor.standing
    }}</span>
  </div>
</template>

<style scoped>
.track {
  gap: 0;
}

.pip {
  display: grid;
  flex: none;
  place-items: center;
  width: 15px;
  height: 20px;
}

.pip::before {
  content: '';
  width: 9px;
  height: 10px;
  border: 1px solid var(--edge);
  border-radius: 1px;
  transform: skewX(-16deg);
}

button.pip:hover::before {
  border-color: var(--text);
}

.lit::before {
  border-color: var(--fill);
  background: var(--fill);
}

.persistent::before {
  background: repeating-linear-gradient(0deg, var(--fill) 0 2px, transparent 2px 4px);
}

.words {
  margin-left: 5px;
}
</style>
