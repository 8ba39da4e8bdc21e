<script setup lang="ts">
import { Rocket } from '@lucide/vue'
import { act } from '@/api/command'
import type { Output } from '@/api/types'
import SystemPicker from '@/features/world/atlas/SystemPicker.vue'
import JumpDialog from '@/features/travel/trips/JumpDialog.vue'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'
import ShipPlace from '@/features/travel/trips/ShipPlace.vue'

defineProps<{ sheet: Output<'ships.get'> }>()
</script>

<template>
  <PanelBox title="Where it is">
    <template #actions>
      <button
        v-if="!sheet.slain && !sheet.whereabouts.trip"
        class="button small primary"
        @click="openDialog(JumpDialog, { shipId: sheet.id })"
      >
        <Rocket />Jump
      </button>
    </template>
    <ShipPlace :whereabouts="sheet.whereabouts" />
    <SystemPicker
      v-if="!sheet.whereabouts.trip"
      class="small"
      aria-label="Place it at a system"
      placeholder="Place it at a system, with no jump…"
      :model-value="null"
      @update:model-value="$event && act('ships.place', { id: sheet.id, systemId: $event.id })"
    />
  </PanelBox>
</template>
