<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import { restoreFocus } from '@/ui/focus'

const { targetId } = defineProps<{ targetId: number }>()
const text = ref('')
const problem = ref<string>()

/** Hands the keys back to the tracker. */
function leave({ target }: Event): void {
  ;(target as HTMLElement).blur()
  restoreFocus()
}

async function apply(event: Event): Promise<void> {
  const healing = text.value.trim().startsWith('+')
  const { done, refusal } = await run(healing ? 'harm.heal' : 'harm.hit', { targetIds: [targetId], amount: text.value })
  problem.value = refusal?.message
  if (!done) return
  text.value = ''
  leave(event)
}
</script>

<template>
  <div>
    <input
      id="quick-damage"
      v-model="text"
      aria-label="Quick damage"
      placeholder="Damage, or +5 to heal"
      autocomplete="off"
      :aria-invalid="Boolean(problem)"
      @keydown.enter="apply"
      @keydown.esc="leave"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </div>
</template>
