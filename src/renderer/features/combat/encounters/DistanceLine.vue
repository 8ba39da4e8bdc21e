<script setup lang="ts">
import { act, save } from '@/api/command'
import type { Output } from '@/api/types'
import { choicesOf } from '@/ui/choices'
import { numberIn } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import RuleTag from '@/ui/RuleTag.vue'
import SelectInput from '@/ui/SelectInput.vue'

defineProps<{ id: number; distance: Output<'encounters.get'>['distance'] }>()
const SCALES = choicesOf({ character: 'squares', starship: 'starship squares' })
</script>

<template>
  <div class="row tight small">
    <span v-if="distance" class="muted fixed">The sides are</span>
    <InlineEdit
      :class="distance ? 'figure squares' : 'grow'"
      label="Distance between the sides, in squares"
      title="Leave it empty to keep no distance"
      :placeholder="distance ? '—' : '+ Distance between the sides, in squares'"
      :value="distance?.gap ?? null"
      :save="(text) => save('encounters.setGap', { id, squares: numberIn(text) })"
    />
    <template v-if="distance">
      <SelectInput
        class="inline fit"
        aria-label="Scale"
        :model-value="distance.scale"
        :choices="SCALES"
        @update:model-value="act('encounters.setGap', { id, squares: distance.gap, scale: $event })"
      />
      <span class="muted grow">apart</span>
      <RuleTag rule="O3" />
    </template>
  </div>
</template>

<style scoped>
.squares {
  flex: 0 0 44px;
}
</style>
