<script setup lang="ts">
defineProps<{ rule: string }>()
</script>

<template>
  <span class="rule figure" :title="`Rule ${rule}`">{{ rule }}</span>
</template>

<style scoped>
.rule {
  flex: none;
  padding: 1px 4px 0;
  border: 1px solid var(--line);
  border-radius: 3px;
  color: var(--muted);
  font-size: 10.5px;
  letter-spacing: 0;
  white-space: nowrap;
}
</style>
