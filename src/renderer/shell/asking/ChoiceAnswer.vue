<script setup lang="ts" generic="V">
import { useTemplateRef } from 'vue'
import { keysOf } from '@/ui/keys'

const props = defineProps<{ options: { value: V; label: string; detail?: string; disabled?: string }[] }>()
const emit = defineEmits<{ answer: [V] }>()
const list = useTemplateRef('list')

function onKey(event: KeyboardEvent): void {
  const { key, target } = event
  const option = props.options[Number(keysOf(event)) - 1]
  if (option && !option.disabled) emit('answer', option.value)
  const buttons = [...(list.value?.querySelectorAll<HTMLElement>('button:enabled') ?? [])]
  const step = { ArrowDown: 1, ArrowUp: -1 }[key]
  if (step) buttons.at((buttons.indexOf(target as HTMLElement) + step) % buttons.length)?.focus()
}
</script>

<template>
  <div ref="list" class="stack tight fixed" @keydown="onKey">
    <button
      v-for="(option, index) in options"
      :key="index"
      class="card row"
      autofocus
      :disabled="Boolean(option.disabled)"
      @click="emit('answer', option.value)"
    >
      <kbd v-if="index < 9" aria-hidden="true">{{ index + 1 }}</kbd>
      <b>{{ option.label }}</b>
      <span class="muted small push detail">{{ option.disabled ?? option.detail }}</span>
    </button>
  </div>
</template>

<style scoped>
button:hover:enabled,
button:focus {
  border-color: var(--accent);
}

.detail {
  flex-shrink: 20;
  text-align: right;
}
</style>
