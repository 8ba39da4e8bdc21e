<script setup lang="ts">
import { computed, provide, useId, watchEffect } from 'vue'
import { FIELD, useEnclosingForm } from './useForm'

/** `name` is the input field whose refusals are shown here. */
const props = defineProps<{ label: string; name?: string; hint?: string; problem?: string }>()
const form = useEnclosingForm()
const id = useId()
const message = computed(() => props.problem ?? (props.name ? form?.problemAt(props.name) : undefined))

watchEffect((cleanUp) => {
  const { name } = props
  if (!name) return
  form?.fields.add(name)
  cleanUp(() => form?.fields.delete(name))
})
provide(
  FIELD,
  computed(() => ({ id, 'aria-invalid': Boolean(message.value), 'aria-describedby': `${id}-note` })),
)
</script>

<template>
  <div class="stack tight">
    <label :id="`${id}-label`" class="muted small" :for="id">{{ label }}</label>
    <slot />
    <p v-if="message" :id="`${id}-note`" class="problem" role="alert">{{ message }}</p>
    <p v-else-if="hint" :id="`${id}-note`" class="muted small">{{ hint }}</p>
  </div>
</template>
