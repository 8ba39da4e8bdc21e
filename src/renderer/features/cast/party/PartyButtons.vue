<script setup lang="ts">
import { Dices, Table2 } from '@lucide/vue'
import IconButton from '@/ui/IconButton.vue'
import { openDialog } from '@/ui/useDialogs'
import PartyCheckDialog from './PartyCheckDialog.vue'
import PartyGridDialog from './PartyGridDialog.vue'
</script>

<template>
  <button class="button small quiet" @click="openDialog(PartyCheckDialog, {})"><Dices />Everyone rolls</button>
  <IconButton :icon="Table2" label="The party at a glance" @click="openDialog(PartyGridDialog, {})" />
</template>
