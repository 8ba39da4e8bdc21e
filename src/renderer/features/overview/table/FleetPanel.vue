<script setup lang="ts">
import { Plus, Rocket } from '@lucide/vue'
import type { ShipCard } from '@main/features/overview/sheets'
import ActorName from '@/features/cast/actors/ActorName.vue'
import ConditionTrack from '@/features/cast/actors/ConditionTrack.vue'
import NewShipDialog from '@/features/cast/ships/NewShipDialog.vue'
import ShipPlace from '@/features/travel/trips/ShipPlace.vue'
import JumpDialog from '@/features/travel/trips/JumpDialog.vue'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'

defineProps<{ ships: ShipCard[] }>()
</script>

<template>
  <PanelBox title="Ships">
    <template #actions>
      <button class="button small quiet" @click="openDialog(NewShipDialog, {})"><Plus />Ship</button>
    </template>
    <p v-if="!ships.length" class="muted">The party has no ship yet.</p>
    <div class="divided">
      <article v-for="ship in ships" :key="ship.id" class="stack tight" :aria-label="ship.name">
        <div class="row top">
          <div class="row wrap grow standing">
            <ActorName :actor="ship" />
            <span v-if="ship.hp !== ship.maxHp" class="chip warn">{{ ship.hp }}/{{ ship.maxHp }} HP</span>
            <ConditionTrack v-if="ship.step" :actor="ship" still />
            <span v-if="ship.drive !== 'working'" class="chip bad"
              >Drive {{ ship.drive }}{{ ship.onBackup ? ', on the backup' : '' }}</span
            >
          </div>
          <button
            v-if="!ship.whereabouts.trip"
            class="button small"
            @click="openDialog(JumpDialog, { shipId: ship.id })"
          >
            <Rocket />Jump
          </button>
        </div>
        <ShipPlace :whereabouts="ship.whereabouts" />
      </article>
    </div>
  </PanelBox>
</template>

<style scoped>
.standing {
  min-height: 24px;
}
</style>
