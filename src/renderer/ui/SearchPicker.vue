<script lang="ts">
export interface Found {
  id: number
  name: string
  detail?: string
  secret?: boolean
}
</script>

<script setup lang="ts" generic="T extends Found">
import { Plus } from '@lucide/vue'
import { ComboboxContent, ComboboxInput, ComboboxItem, ComboboxRoot } from 'reka-ui'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import SecretMark from './SecretMark.vue'
import { useField } from './useForm'

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  search: (text: string) => Promise<T[] | undefined>
  /** The name of what is chosen now. */
  chosen?: string
  /** Offers to add what was typed, under this noun. */
  creates?: string
}>()
const emit = defineEmits<{ pick: [T]; create: [string]; clear: [] }>()
const field = useField()
const picker = useTemplateRef('picker')
const combobox = useTemplateRef('combobox')
const open = ref(false)
const typed = ref<string>()
const found = shallowRef<T[]>([])
/** What was typed, where it can be added as a new name. */
const newName = computed(() => {
  const text = typed.value?.trim()
  const isListed = found.value.some(({ name }) => name.toLowerCase() === text?.toLowerCase())
  return props.creates && text && !isListed ? text : undefined
})

/** A match, or a new name. */
type Option = T | string
let highlighted: Option | undefined
let searching: Promise<void> | undefined

function find(text?: string): void {
  typed.value = text
  open.value = true
  const thisSearch = props.search(text ?? '').then((results) => {
    if (searching !== thisSearch) return
    found.value = results ?? []
    highlightFirst()
  })
  searching = thisSearch
}

function highlight(option: unknown): void {
  highlighted = option as Option | undefined
}

/** The first match is marked until another is, so that the GM always sees what Enter would take. */
function highlightFirst(): void {
  highlighted = undefined
  combobox.value?.highlightFirstItem?.()
}

function close(): void {
  open.value = false
  typed.value = undefined
}

function setOpen(wanted: boolean): void {
  if (!wanted) leave()
  else if (!open.value) find()
}

function take(option: Option | undefined): void {
  if (typeof option === 'string') emit('create', option)
  else if (option) emit('pick', option)
  close()
}

/** Leaving the field empty takes back the choice. */
function leave(): void {
  if (typed.value === '') emit('clear')
  close()
}

/** A quick typist can press Enter before the matches are back. */
async function takeOnceFound(): Promise<void> {
  await searching
  if (!open.value) return
  if (typed.value === '' && props.chosen) leave()
  else take(highlighted ?? found.value[0] ?? newName.value)
}

/** The keys that differ from the library's. */
function onKey(event: KeyboardEvent): void {
  // They move the caret, as in any other field.
  if (event.key === 'Home' || event.key === 'End') event.stopPropagation()
  if (!open.value) return
  if (event.key === 'Tab' && typed.value && found.value.length) take(highlighted ?? found.value[0])
  if (event.key !== 'Enter') return
  event.preventDefault()
  event.stopPropagation()
  void takeOnceFound()
}

/** As a popover, the list stands above a modal dialog and is not cut off by a panel that scrolls. */
function showList(): void {
  const source = picker.value?.querySelector('input') ?? undefined
  picker.value?.querySelector<HTMLElement>('[popover]')?.showPopover({ source })
}
</script>

<template>
  <div ref="picker" class="picker" @keydown.capture="onKey">
    <ComboboxRoot
      ref="combobox"
      :open="open"
      ignore-filter
      open-on-click
      loop
      :reset-search-term-on-blur="false"
      :reset-search-term-on-select="false"
      @update:open="setOpen"
      @leave="highlightFirst"
      @highlight="highlight($event?.value)"
    >
      <ComboboxInput
        v-bind="{ ...field, ...$attrs }"
        :model-value="typed ?? chosen ?? ''"
        :focus-on-open="false"
        @input="find($event.target.value)"
        @focus="$event.target.select()"
        @blur="leave"
      />
      <!-- Escape is prevented, or it would also close the dialog around the picker. -->
      <ComboboxContent
        v-if="open"
        popover="manual"
        aria-label="Matches"
        @vue:mounted="showList"
        @escape-key-down.prevent="close"
        @mousedown.prevent
      >
        <ComboboxItem
          v-for="(item, index) in found"
          :key="index"
          class="option fixed"
          :value="item"
          @select.prevent="take(item)"
        >
          <span class="clip">{{ item.name }}</span>
          <SecretMark v-if="item.secret" />
          <span class="muted small clip push detail">{{ item.detail }}</span>
        </ComboboxItem>
        <ComboboxItem v-if="newName" class="option fixed" :value="newName" @select.prevent="take(newName)">
          <Plus /> Add “{{ newName }}” as a new {{ creates }}
        </ComboboxItem>
        <div v-else-if="!found.length" class="option muted" role="option" aria-disabled="true">Nothing matches.</div>
      </ComboboxContent>
    </ComboboxRoot>
  </div>
</template>

<style scoped>
.picker :deep([popover]) {
  width: max(280px, anchor-size(width));
  max-height: 260px;
}

.detail {
  flex-shrink: 20;
}
</style>
