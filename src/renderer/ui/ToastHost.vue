<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import IconButton from './IconButton.vue'
import StoryList from './StoryList.vue'
import { useToasts } from './useToasts'

const toasts = useToasts()
const offer = useTemplateRef('offer')

// An offer that waits for an answer is the next step, so Enter takes it.
watch(
  () => toasts.toast,
  (toast) => toast?.sticky && offer.value?.focus(),
  { flush: 'post' },
)

function follow(): void {
  const action = toasts.toast?.action
  toasts.show()
  action?.run()
}
</script>

<template>
  <div class="toasts" role="status">
    <div v-if="toasts.toast" class="toast stack tight" :class="toasts.toast.tone">
      <div class="row">
        <CircleAlert v-if="toasts.toast.tone" class="toned" />
        <b class="grow">{{ toasts.toast.title }}</b>
        <button v-if="toasts.toast.action" ref="offer" class="button small" @click="follow">
          {{ toasts.toast.action.label }}
        </button>
        <IconButton :icon="X" label="Dismiss" @click="toasts.show()" />
      </div>
      <StoryList v-if="toasts.toast.story?.length" class="scroll" tabindex="0" :story="toasts.toast.story" />
    </div>
  </div>
</template>

<style scoped>
.toasts {
  position: absolute;
  z-index: 5;
  inset: auto 16px 16px;
  display: flex;
  justify-content: center;
  pointer-events: none;
}

.toast {
  max-width: 560px;
  max-height: 240px;
  padding: 8px 8px 8px 14px;
  border: 1px solid var(--tone, var(--edge));
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
  pointer-events: auto;
}
</style>
