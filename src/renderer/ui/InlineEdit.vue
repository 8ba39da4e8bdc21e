<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core'
import { ref, useId, watch } from 'vue'
import { usePending } from '@/api/pending'

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  value: string | number | null
  label: string
  /** Returns the reason if the text was refused. */
  save: (text: string) => Promise<string | undefined>
  long?: boolean
}>()
const id = useId()
const shown = () => String(props.value ?? '')
const text = ref(shown())
const problem = ref<string>()
/** Bound as typing begins, so that the text goes to its own record even if the screen has moved on. */
let pending: typeof props.save | undefined

async function commit(): Promise<void> {
  const save = pending
  const sent = text.value
  pending = undefined
  if (!save) return
  problem.value = await save(sent)
  if (!problem.value && !props.long && !pending) text.value = shown()
}

// A number is not saved half typed, since 1 on the way to 100 is a different number.
const commitSoon = useDebounceFn(commit, 700)

function onInput(event: Event): void {
  text.value = (event.target as HTMLInputElement).value
  pending = props.save
  if (props.long) void commitSoon()
}

function revert(): void {
  pending = problem.value = undefined
  text.value = shown()
}

watch(shown, () => pending || revert())
usePending(commit)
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
      @blur="commit"
      @keydown.enter="long || commit()"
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
