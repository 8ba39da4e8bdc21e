<script setup lang="ts">
import { Dices, Table2 } from '@lucide/vue'
import { openDialog } from '@/ui/useDialogs'
import PartyCheckDialog from './PartyCheckDialog.vue'
import PartyGridDialog from './PartyGridDialog.vue'
</script>

<template>
  <button class="button small quiet" @click="openDialog(PartyCheckDialog, {})"><Dices />Everyone rolls</button>
  <button
    class="button small quiet"
    title="The party’s defenses, skills and languages"
    @click="openDialog(PartyGridDialog, {})"
  >
    <Table2 />At a glance
  </button>
</template>
