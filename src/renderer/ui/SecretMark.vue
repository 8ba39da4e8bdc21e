<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
</script>

<template>
  <span class="secret toned mark" role="img" aria-label="Secret" title="Secret from the players"><EyeOff /></span>
</template>

<style scoped>
.mark {
  display: inline-flex;
  flex: none;
  vertical-align: -2px;
}

.mark svg.lucide {
  width: 13px;
  height: 13px;
}
</style>
