<script setup lang="ts">
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SecretMark from '@/ui/SecretMark.vue'
import type { Edit, StatBlock } from './sheet'

defineProps<{ sheet: StatBlock; edit: Edit }>()
</script>

<template>
  <PanelBox title="GM’s notes">
    <template #actions><SecretMark /></template>
    <InlineEdit
      long
      label="GM’s notes"
      placeholder="Anything else. Players never see this."
      :value="sheet.notes"
      :save="(notes) => edit({ notes })"
    />
  </PanelBox>
</template>
