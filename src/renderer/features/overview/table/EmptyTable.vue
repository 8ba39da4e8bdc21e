<script setup lang="ts">
import { LayoutDashboard } from '@lucide/vue'
import NewCharacterDialog from '@/features/cast/characters/NewCharacterDialog.vue'
import NewShipDialog from '@/features/cast/ships/NewShipDialog.vue'
import EmptyState from '@/ui/EmptyState.vue'
import RouteLink from '@/ui/RouteLink.vue'
import { openDialog } from '@/ui/useDialogs'
</script>

<template>
  <EmptyState
    :icon="LayoutDashboard"
    title="The table is set"
    text="Add the party and their ship. This screen will then show where everyone stands, and what falls due next."
  >
    <RouteLink class="button primary" to="/import?party=1">Paste the party’s stat blocks</RouteLink>
    <button class="button" @click="openDialog(NewCharacterDialog, {})">Add a character</button>
    <button class="button" @click="openDialog(NewShipDialog, {})">Add a ship</button>
  </EmptyState>
</template>
