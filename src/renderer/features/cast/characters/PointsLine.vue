<script setup lang="ts">
import { Moon, Sparkle, Star, Swords } from '@lucide/vue'
import type { Points } from '@main/features/cast/characters'

defineProps<{ points: Points }>()
</script>

<template>
  <div class="row small points fixed">
    <span
      v-if="points.heroic || points.force.total"
      class="row accent"
      title="Force Points: left of the pool, and from stunts"
    >
      <Sparkle class="toned" role="img" aria-hidden="false" aria-label="Force Points" />
      <span
        ><b>{{ points.force.left }}</b
        ><span class="muted">/{{ points.force.max }}</span
        >{{ points.force.stunt ? ` +${points.force.stunt}` : '' }}</span
      >
    </span>
    <span v-if="points.destiny" class="row" title="Destiny Points">
      <Star class="muted" role="img" aria-hidden="false" aria-label="Destiny Points" /><b>{{ points.destiny }}</b>
    </span>
    <span v-if="points.vengeance.length" class="row warn toned" title="Destiny Points for vengeance alone">
      <Swords role="img" aria-hidden="false" aria-label="Vengeance points" /><b>{{ points.vengeance.length }}</b>
    </span>
    <span v-if="points.darkSide" class="row bad toned" title="Dark Side Score">
      <Moon role="img" aria-hidden="false" aria-label="Dark Side Score" /><b>{{ points.darkSide }}</b>
    </span>
  </div>
</template>

<style scoped>
.points .row {
  gap: 3px;
  white-space: nowrap;
}

.points svg.lucide {
  width: 12px;
  height: 12px;
}
</style>
