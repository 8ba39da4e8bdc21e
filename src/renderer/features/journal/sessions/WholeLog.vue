<script setup lang="ts">
import type { GmLine, Topic } from '@main/features/campaign/log'
import { VList } from 'virtua/vue'
import { computed, ref, shallowReactive, watch } from 'vue'
import { useQueryOrRefusal } from '@/api/query'
import { ask } from '@/api/send'
import type { Ref } from '@/api/types'
import OrderSwitch from '@/features/campaign/log/OrderSwitch.vue'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf } from '@/ui/choices'
import { filled } from '@/ui/format'
import FormField from '@/ui/FormField.vue'
import SearchPicker from '@/ui/SearchPicker.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TextInput from '@/ui/TextInput.vue'
import LogPage from './LogPage.vue'

const props = defineProps<{ markedId?: number }>()
const PAGE = 40
const KINDS = choicesOf<Topic | 'all'>({
  all: 'Everything',
  note: 'Notes',
  travel: 'Travel',
  harm: 'Harm and healing',
  force: 'The Force',
  fight: 'Fights',
  people: 'People',
  credits: 'Credits',
  time: 'Time and events',
  roll: 'Rolls',
  upkeep: 'Bookkeeping',
})
const about = ref<{ ref: Ref; name: string }>()
const topic = ref<Topic | 'all'>('all')
const from = ref('')
const to = ref('')
const starred = ref(false)
const order = ref<'played' | 'galaxy'>('played')
const filter = computed(() => ({
  order: order.value,
  about: about.value?.ref,
  topics: topic.value === 'all' ? undefined : [topic.value],
  starred: starred.value,
  from: filled(from.value),
  to: filled(to.value),
}))
const { value: first, refusal } = useQueryOrRefusal('log.list', () => ({ ...filter.value, limit: 1 }))

/** Each page ends where the next begins, so that none is read twice however far back the GM scrolls. */
const pages = shallowReactive<{ before?: number; known?: GmLine[] }[]>([])
const generation = ref(0)
watch(
  [filter, () => props.markedId],
  () => {
    pages.splice(0, Infinity, {
      before: order.value === 'galaxy' ? undefined : props.markedId && props.markedId + PAGE / 4,
    })
    generation.value++
  },
  { immediate: true },
)

function loaded(index: number, lines: GmLine[]): void {
  pages[index]!.known = lines
  if (index === pages.length - 1 && lines.length >= PAGE) pages.push({ before: lines.at(-1)!.id })
}

function pageFilter(index: number) {
  const since = pages[index + 1]?.before
  return { ...filter.value, before: pages[index]?.before, since, limit: since ? 10_000 : PAGE }
}

async function subjects(search: string) {
  const [actors = [], systems = []] = await Promise.all([
    ask('actors.find', { search }),
    ask('systems.find', { search, limit: 8 }),
  ])
  return [
    ...actors.slice(0, 12).map((actor) => ({ ...actor, detail: actor.kind })),
    ...systems.map((system) => ({ ...system, detail: 'system' })),
  ]
}
</script>

<template>
  <div class="stack whole">
    <h1>The whole log, newest first</h1>
    <div class="columns filters">
      <FormField label="Involving"
        ><SearchPicker
          placeholder="Any name"
          :search="subjects"
          :chosen="about?.name"
          @pick="about = $event"
          @clear="about = undefined"
      /></FormField>
      <FormField label="Kind"><SelectInput v-model="topic" :choices="KINDS" /></FormField>
      <FormField label="From" :problem="refusal?.field === 'from' ? refusal.message : undefined"
        ><TextInput v-model="from" placeholder="A game date"
      /></FormField>
      <FormField label="To" :problem="refusal?.field === 'to' ? refusal.message : undefined"
        ><TextInput v-model="to" placeholder="A game date"
      /></FormField>
    </div>
    <div class="row wrap">
      <CheckBox v-model="starred" class="grow">Only starred lines</CheckBox>
      <OrderSwitch v-model="order" />
    </div>
    <p v-if="first?.length === 0" class="muted">No line matches.</p>
    <VList
      v-else-if="!refusal"
      :key="generation"
      v-slot="{ item, index }"
      class="grow"
      role="group"
      aria-label="Log lines"
      tabindex="0"
      :data="[...pages]"
    >
      <LogPage
        :filter="pageFilter(index)"
        :known="item.known"
        :unfolded="topic !== 'all'"
        :marked-id="markedId"
        @loaded="loaded(index, $event)"
      />
    </VList>
  </div>
</template>

<style scoped>
.whole {
  gap: 8px;
  height: 100%;
}

.filters {
  --column: 105px;
}
</style>
