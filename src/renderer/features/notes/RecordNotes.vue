<script setup lang="ts">
import type { Ref } from '@/api/types'

defineProps<{ about: Ref }>()
</script>

<template><div /></template>
