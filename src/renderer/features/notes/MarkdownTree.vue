<script setup lang="ts">
import type { Root } from 'mdast'

/** `plain` draws mentions as names, with no links, for a window that has no router. */
defineProps<{ tree: Root; plain?: boolean }>()
</script>

<template><div /></template>
