<script setup lang="ts">
import { ref, useId } from 'vue'

defineOptions({ inheritAttrs: false })
const id = useId()
const open = ref(false)
</script>

<template>
  <button type="button" v-bind="$attrs" :popovertarget="id"><slot name="trigger" /></button>
  <div :id="id" popover @beforetoggle="open = $event.newState === 'open'"><slot v-if="open" /></div>
</template>
