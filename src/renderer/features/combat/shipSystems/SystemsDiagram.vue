<script setup lang="ts">
import type { ShipSystem, SystemKey } from '@main/features/combat/shipSystems'
import { computed } from 'vue'
import SystemTile from './SystemTile.vue'

const { systems } = defineProps<{ systems: ShipSystem[] }>()
const chosen = defineModel<SystemKey | undefined>({ required: true })
const weapons = computed(() => systems.filter(({ kind }) => kind === 'weapon'))

const choose = ({ key }: ShipSystem) => (chosen.value = chosen.value === key ? undefined : key)
</script>

<template>
  <div class="stack tight" role="group" aria-label="The ship’s systems">
    <div class="hull">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M42 1h16l34 38 7 44-14 6-8 10H23l-8-10-14-6 7-44z" />
        <path d="M50 1v98M8 39h84M1 83l20-12h58l20 12" class="seams" />
      </svg>
      <template v-for="system in systems" :key="system.key">
        <SystemTile
          v-if="system.kind !== 'weapon'"
          :system="system"
          :style="{ gridArea: system.kind }"
          :aria-pressed="chosen === system.key"
          @click="choose(system)"
        />
      </template>
    </div>
    <div class="weapons">
      <SystemTile
        v-for="system in weapons"
        :key="system.key"
        :system="system"
        :aria-pressed="chosen === system.key"
        @click="choose(system)"
      />
    </div>
  </div>
</template>

<style scoped>
.hull {
  position: relative;
  display: grid;
  grid-template-areas: '. sensors sensors .' 'bridge bridge shields shields' '. reactor reactor .' '. engines engines .';
  grid-template-columns: repeat(4, 1fr);
  gap: 8px;
  width: 100%;
  max-width: 400px;
  margin: auto;
  padding: 26px 11% 10px;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

path {
  fill: var(--accent-wash);
  stroke: var(--edge);
  vector-effect: non-scaling-stroke;
}

.seams {
  fill: none;
  opacity: 0.5;
}

.weapons {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 6px;
}
</style>
