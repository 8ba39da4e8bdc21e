<script setup lang="ts">
import type { ActionId } from '@main/shell/actions'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { ask } from '@/api/send'
import type { Output } from '@/api/types'
import AppDialog from '@/ui/AppDialog.vue'
import SentenceText from '@/ui/SentenceText.vue'
import { useResults } from './useResults'

const { perform } = defineProps<{ perform: (id: ActionId) => void }>()
const emit = defineEmits<{ close: [] }>()
const resultsFor = useResults(perform)
const text = ref('')
const active = ref(0)
const list = useTemplateRef('list')
const found = shallowRef<Output<'search.find'>>()
const results = computed(() => resultsFor(text.value, found.value))
let searching: Promise<void> | undefined

watch(
  text,
  () => {
    const mine = (searching = ask('search.find', { text: text.value }).then((answer) => {
      if (searching === mine) [found.value, active.value] = [answer, 0]
    }))
  },
  { flush: 'sync' },
)
watch(active, () => list.value?.children[active.value]?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

const step = (by: number) => (active.value = (active.value + by + results.value.length) % (results.value.length || 1))

async function take(index?: number): Promise<void> {
  // A quick typist can press Enter before the results are back.
  await searching
  const result = results.value[index ?? active.value]
  if (!result) return
  emit('close')
  await nextTick()
  result.take()
}
</script>

<template>
  <AppDialog title="Find or do anything" :width="680" @close="emit('close')">
    <div class="dialog-body stack search">
      <input
        v-model="text"
        class="fixed"
        role="combobox"
        autofocus
        autocomplete="off"
        maxlength="500"
        aria-label="Find or do anything"
        aria-expanded="true"
        aria-controls="results"
        :aria-activedescendant="results.length ? `result-${active}` : undefined"
        placeholder="A name or any words; or hit kira 18, +8h, 3d6+2, note …"
        @keydown.down.prevent="step(1)"
        @keydown.up.prevent="step(-1)"
        @keydown.enter.prevent="take()"
      />
      <p v-if="found?.problem" class="problem" role="alert">{{ found.problem }}</p>
      <p v-else-if="!results.length" class="muted">Nothing has all of those words.</p>
      <ul id="results" ref="list" class="scroll" role="listbox" tabindex="-1" aria-label="Results">
        <li
          v-for="({ icon, title, detail, tag }, index) in results"
          :id="`result-${index}`"
          :key="index"
          class="option"
          role="option"
          :aria-selected="index === active"
          @click="take(index)"
        >
          <component :is="icon" class="muted" />
          <span class="clip grow"
            ><SentenceText class="line" :text="title" plain /> <span class="muted detail">{{ detail }}</span></span
          >
          <span class="muted small fixed">{{ tag }}</span>
        </li>
      </ul>
    </div>
  </AppDialog>
</template>

<style scoped>
.search {
  gap: 8px;
  height: 62vh;
}

input {
  min-height: 38px;
  font-size: 15px;
}

.option .line {
  white-space: nowrap;
}

.detail {
  margin-left: 6px;
}
</style>
