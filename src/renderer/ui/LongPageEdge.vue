<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue'

/** Stands at the end of what is drawn of a long page, and says when the GM has scrolled near. */
const emit = defineEmits<{ near: [] }>()
const end = useTemplateRef('end')
const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && emit('near'), {
  scrollMargin: '300px',
} as IntersectionObserverInit)

onMounted(() => observer.observe(end.value!))
onBeforeUnmount(() => observer.disconnect())
</script>

<template>
  <div ref="end" class="fixed" />
</template>
