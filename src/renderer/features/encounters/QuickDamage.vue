<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'

const { targetId } = defineProps<{ targetId: number }>()
const [text, problem] = [ref(''), ref<string>()]

async function apply({ target }: Event): Promise<void> {
  const healing = text.value.trim().startsWith('+')
  const { done, refusal } = await run(healing ? 'harm.heal' : 'harm.hit', { targetIds: [targetId], amount: text.value })
  problem.value = refusal?.message
  if (!done) return
  text.value = ''
  // Hands the keys back to the tracker.
  ;(target as HTMLElement).blur()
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
      @keydown.esc="($event.target as HTMLElement).blur()"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </div>
</template>
