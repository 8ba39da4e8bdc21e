<script setup lang="ts">
import { useId } from 'vue'
import { endRunOfEdits } from '@/api/pending'
import { useDraft } from '@/api/useDraft'

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  value: string | number | null
  label: string
  /** Returns the reason if the text was refused. */
  save: (text: string) => Promise<string | undefined>
  long?: boolean
}>()
const id = useId()
const { text, problem, typed, commitSoon, commitAgain, revert, showStored } = useDraft(props)

function onInput(event: Event): void {
  typed((event.target as HTMLInputElement).value)
  // A number is not saved half typed, since 1 on the way to 100 is a different number.
  if (props.long) void commitSoon()
}

async function finish(): Promise<void> {
  await commitAgain()
  // Main may have tidied the text, or taken it for something new.
  if (!props.long) showStored()
  await endRunOfEdits()
}
</script>

<template>
  <div class="edit" :class="$attrs.class">
    <component
      :is="long ? 'textarea' : 'input'"
      v-bind="{ ...$attrs, class: undefined }"
      class="inline"
      :value="text"
      :aria-label="label"
      :aria-invalid="Boolean(problem)"
      :aria-describedby="problem && id"
      @input="onInput"
      @blur="finish"
      @keydown.enter="long || finish()"
      @keydown.esc="long || revert()"
    />
    <p v-if="problem" :id="id" class="problem" role="alert">{{ problem }}</p>
  </div>
</template>

<style scoped>
.edit {
  position: relative;
}

.inline {
  text-align: inherit;
}

.problem {
  position: absolute;
  z-index: 3;
  top: calc(100% + 2px);
  width: max-content;
  max-width: 200px;
  padding: 4px 8px;
  border: 1px solid var(--bad);
  border-radius: 4px;
  background: var(--panel);
}
</style>
