<script setup lang="ts">
import type { ActionId } from '@main/shell/actions'
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { ask } from '@/api/send'
import type { Output } from '@/api/types'
import AppDialog from '@/ui/AppDialog.vue'
import SentenceText from '@/ui/SentenceText.vue'
import OrderPreview from './OrderPreview.vue'
import { type List, LONGEST_LIST, useResults } from './useResults'

const { perform } = defineProps<{ perform: (id: ActionId) => void }>()
const emit = defineEmits<{ close: [] }>()
const resultsFor = useResults(perform)
const text = ref('')
const active = ref(0)
const listbox = useTemplateRef<{ highlightFirstItem(): void; highlightItem(index: number): void }>('listbox')
const found = shallowRef<Output<'search.find'>>()
const results = computed(() => resultsFor(text.value, found.value))
const order = computed(() => results.value[active.value]?.order)
/** A line that can still be completed is unfinished, and not wrong. */
const problem = computed(() => (found.value?.completions.length ? undefined : found.value?.problem))
let searching: Promise<void> | undefined
let limits: Partial<Record<List, number>> = {}

/** `row` is the one to highlight afterwards. */
function search(row = 0): void {
  const input = { text: text.value, recordLimit: limits.records, ruleLimit: limits.rules, limit: limits.lines }
  const mine = ask('search.find', input).then((answer) => {
    if (searching !== mine) return
    found.value = answer
    active.value = row
    if (row) void nextTick(() => listbox.value?.highlightItem(row))
    else listbox.value?.highlightFirstItem()
  })
  searching = mine
}

function searchAfresh(): void {
  limits = {}
  search()
}

function lengthen(list: List, row: number): void {
  limits[list] = Math.min(LONGEST_LIST, (found.value?.[list].length ?? 0) + 50)
  search(row)
}

watch(text, searchAfresh, { flush: 'sync', immediate: true })

async function take(index?: number): Promise<void> {
  // A quick typist can press Enter before the results are back.
  await searching
  const result = results.value[index ?? active.value]
  if (result?.completion) text.value = result.completion
  if (result?.lengthens) lengthen(result.lengthens, index ?? active.value)
  if (!result?.take) return
  emit('close')
  await nextTick()
  result.take()
}

function complete(event: KeyboardEvent): void {
  const completion = results.value[active.value]?.completion ?? found.value?.completions[0]?.text
  if (!text.value || !completion || completion === text.value) return
  event.preventDefault()
  text.value = completion
}
</script>

<template>
  <AppDialog title="Find or do anything" :width="680" @close="emit('close')">
    <ListboxRoot ref="listbox" class="dialog-body stack search" @highlight="active = Number($event?.value ?? 0)">
      <ListboxFilter
        v-model="text"
        class="fixed"
        role="combobox"
        autofocus
        autocomplete="off"
        maxlength="500"
        aria-label="Find or do anything"
        aria-expanded="true"
        aria-controls="results"
        placeholder="A name or any words; or hit kira 18, +8h, 3d6+2, note …"
        @keydown.enter.capture.stop.prevent="take()"
        @keydown.tab.exact="complete"
      />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <p v-else-if="!results.length" class="muted">Nothing has all of those words.</p>
      <ListboxContent id="results" class="scroll grow" aria-label="Results" @mousedown.prevent>
        <ListboxItem
          v-for="({ icon, title, detail, tag }, index) in results"
          :key="index"
          :value="index"
          class="option"
          @select.prevent="take(index)"
        >
          <component :is="icon" class="muted" />
          <span class="clip grow"
            ><SentenceText class="line" :text="title" plain /> <span class="muted detail">{{ detail }}</span></span
          >
          <span class="muted small fixed">{{ tag }}</span>
        </ListboxItem>
      </ListboxContent>
      <OrderPreview v-if="order" :key="order.name" :order="order" />
    </ListboxRoot>
  </AppDialog>
</template>

<style scoped>
.search {
  gap: 8px;
  height: 62vh;
}

.search :deep(input) {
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
