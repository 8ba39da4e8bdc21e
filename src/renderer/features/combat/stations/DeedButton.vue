<script setup lang="ts">
defineProps<{ label: string; cost: string }>()
</script>

<template>
  <button type="button" class="button small" :aria-label="label" :title="`${label}: ${cost}`">
    <span class="clip">{{ label }}</span><span class="muted cost fixed">{{ cost }}</span>
  </button>
</template>

<style scoped>
.cost {
  font-size: 11px;
  font-weight: 400;
}
</style>
