<script setup lang="ts">
defineProps<{
  value: string
  label: string
  placeholder?: string
  save: (text: string) => Promise<string | undefined>
}>()
</script>

<template><div /></template>
