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
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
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
const id = useId()
const input = useTemplateRef('input')
const list = useTemplateRef('list')
const typed = ref<string>()
const found = shallowRef<T[]>([])
const active = ref(0)
const open = ref(false)
const canCreate = computed(() => {
  const text = typed.value?.trim().toLowerCase()
  return Boolean(props.creates && text && !found.value.some(({ name }) => name.toLowerCase() === text))
})
let searching: Promise<void> | undefined

function look(text?: string): void {
  typed.value = text
  const mine = (searching = props.search(text ?? '').then((results) => {
    if (searching !== mine) return
    found.value = results ?? []
    active.value = 0
  }))
  open.value = true
}

function take(index: number): void {
  const item = found.value[index]
  if (item) emit('pick', item)
  else if (canCreate.value) emit('create', typed.value?.trim() ?? '')
  close()
}

function close(): void {
  open.value = false
  typed.value = undefined
}

function leave(): void {
  if (typed.value === '') emit('clear')
  close()
}

async function onKey(event: KeyboardEvent): Promise<void> {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (!open.value && !step) return
  if (event.key === 'Tab' && typed.value && found.value.length) take(active.value)
  if (!step && event.key !== 'Enter' && event.key !== 'Escape') return
  event.preventDefault()
  if (!open.value) return look()
  if (event.key === 'Escape') return close()
  // A quick typist can press Enter before the results are back.
  await searching
  if (!step) return typed.value === '' && props.chosen ? leave() : take(active.value)
  const size = found.value.length + Number(canCreate.value)
  active.value = (active.value + step + size) % (size || 1)
  await nextTick()
  list.value?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' })
}

watch(open, (force) => list.value?.togglePopover({ force, source: input.value ?? undefined }), { flush: 'post' })
</script>

<template>
  <div class="picker">
    <input
      ref="input"
      v-bind="{ ...field, ...$attrs }"
      role="combobox"
      autocomplete="off"
      :value="typed ?? chosen"
      :aria-expanded="open"
      :aria-controls="id"
      :aria-activedescendant="open ? `${id}-${active}` : undefined"
      @input="look(($event.target as HTMLInputElement).value)"
      @focus="input?.select()"
      @click="look(typed)"
      @blur="leave"
      @keydown="onKey"
    />
    <ul :id="id" ref="list" popover="manual" role="listbox" aria-label="Matches" tabindex="-1" @mousedown.prevent>
      <template v-if="open">
        <li
          v-for="(item, index) in found"
          :id="`${id}-${index}`"
          :key="index"
          class="option"
          role="option"
          :aria-selected="index === active"
          @click="take(index)"
        >
          <span class="clip">{{ item.name }}</span>
          <SecretMark v-if="item.secret" />
          <span class="muted small clip push detail">{{ item.detail }}</span>
        </li>
        <li
          v-if="canCreate"
          :id="`${id}-${found.length}`"
          class="option"
          role="option"
          :aria-selected="active === found.length"
          @click="take(found.length)"
        >
          <Plus /> Add “{{ typed?.trim() }}” as a new {{ creates }}
        </li>
        <li v-else-if="!found.length" class="option muted" role="option" aria-disabled="true">Nothing matches.</li>
      </template>
    </ul>
  </div>
</template>

<style scoped>
ul {
  width: max(280px, anchor-size(width));
  max-height: 260px;
}

.detail {
  flex-shrink: 20;
}
</style>
