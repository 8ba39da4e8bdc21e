<script setup lang="ts">
defineProps<{ share: number }>()
</script>

<template>
  <div class="meter"><div :style="{ width: `${Math.min(1, share) * 100}%` }" /></div>
</template>

<style scoped>
.meter {
  height: 5px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}

.meter div {
  height: 100%;
  background: var(--fill, var(--accent));
}
</style>
