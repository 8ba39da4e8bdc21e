<script setup lang="ts">
import AppDialog from '@/ui/AppDialog.vue'
import { keysText } from './keys'
import { useApp } from './useApp'

const shortcuts = Object.values(useApp().state?.actions ?? {}).filter(({ keys }) => keys)
</script>

<template>
  <AppDialog title="Keyboard shortcuts" :width="700">
    <ul class="dialog-body" tabindex="0">
      <li v-for="{ label, keys } in shortcuts" :key="keys" class="row">
        <span class="grow">{{ label.replace('…', '') }}</span>
        <kbd>{{ keysText(keys) }}</kbd>
      </li>
    </ul>
  </AppDialog>
</template>

<style scoped>
ul {
  columns: 2;
  column-gap: 36px;
}

li {
  padding: 3px 0;
}
</style>
