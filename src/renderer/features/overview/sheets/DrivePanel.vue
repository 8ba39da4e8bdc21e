<script setup lang="ts">
import { act, save } from '@/api/command'
import type { Draft, Output } from '@/api/types'
import StatCell from '@/features/cast/actors/StatCell.vue'
import RepairDialog from '@/features/combat/shipSystems/RepairDialog.vue'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import PanelBox from '@/ui/PanelBox.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import { openDialog } from '@/ui/useDialogs'

const { sheet } = defineProps<{ sheet: Output<'ships.get'> }>()
const { id } = sheet
const edit = (changes: Omit<Draft<'ships.edit'>, 'id'>) => save('ships.edit', { id, ...changes })
const STATES = choicesOf({ working: 'Working', damaged: 'Damaged', rigged: 'Jury-rigged' })
</script>

<template>
  <PanelBox title="Hyperdrive" rule="A4">
    <template v-if="sheet.drive !== 'working' || sheet.backupDamaged" #actions
      ><button class="button small" @click="openDialog(RepairDialog, { ship: sheet })">Repair…</button></template
    >
    <div class="row">
      <StatCell label="Rating" :value="sheet.hyperdrive" :save="(hyperdrive) => edit({ hyperdrive })" />
      <StatCell label="Backup" :value="sheet.backup" :save="(backup) => edit({ backup })" />
      <div class="fixed">
        <CheckBox :model-value="sheet.navicomputer" @update:model-value="edit({ navicomputer: $event })"
          >Navicomputer</CheckBox
        >
        <CheckBox :model-value="sheet.astromech" @update:model-value="edit({ astromech: $event })">Astromech</CheckBox>
      </div>
    </div>
    <div class="row wrap">
      <SegmentedInput
        class="states"
        label="The main drive is"
        :model-value="sheet.drive"
        :choices="STATES"
        @update:model-value="act('ships.setDrive', { id, drive: $event })"
      />
      <CheckBox
        v-if="sheet.backup"
        :model-value="sheet.onBackup"
        @update:model-value="act('ships.engageBackup', { id, engaged: $event })"
        >On the backup{{ sheet.backupDamaged ? ', which is damaged' : '' }}</CheckBox
      >
    </div>
  </PanelBox>
</template>

<style scoped>
.states {
  flex: 1 1 auto;
}
</style>
