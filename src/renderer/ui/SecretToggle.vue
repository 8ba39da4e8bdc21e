<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'

defineProps<{ compact?: boolean }>()
const secret = defineModel<boolean>({ required: true })
</script>

<template>
  <button
    type="button"
    class="button quiet small"
    :class="{ secret, icon: compact }"
    aria-label="Secret from the players"
    :aria-pressed="secret"
    :title="secret ? 'Secret from the players. Click to reveal.' : 'Known to the players. Click to make secret.'"
    @click="secret = !secret"
  >
    <component :is="secret ? EyeOff : Eye" /><template v-if="!compact">{{ secret ? 'Secret' : 'Public' }}</template>
  </button>
</template>

<style scoped>
.button.secret {
  border: 1px dashed var(--secret);
  background: var(--secret-wash);
}
</style>
