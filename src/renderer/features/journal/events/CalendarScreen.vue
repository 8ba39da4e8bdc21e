<script setup lang="ts">
import { ChevronLeft, ChevronRight, Settings2 } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useQuery } from '@/api/query'
import { ask, send } from '@/api/send'
import FormField from '@/ui/FormField.vue'
import IconButton from '@/ui/IconButton.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SecretMark from '@/ui/SecretMark.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TextInput from '@/ui/TextInput.vue'
import { openDialog } from '@/ui/useDialogs'
import { useToasts } from '@/ui/useToasts'
import BetweenPanel from '@/features/campaign/calendar/BetweenPanel.vue'
import CalendarEditor from '@/features/campaign/calendar/CalendarEditor.vue'
import DayPanel from './DayPanel.vue'
import MonthView from './MonthView.vue'
import YearView from './YearView.vue'

/** `id` is an event to open on. */
const props = defineProps<{ id?: number }>()
const view = ref<'month' | 'year'>('month')
/** While no day is chosen, the screen follows the clock. */
const date = ref<number>()
const choose = (at?: number) => (date.value = at)

const month = useQuery('almanac.month', () => (view.value === 'month' ? { date: date.value } : null))
const year = useQuery('almanac.year', () => (view.value === 'year' ? { date: date.value } : null))
const day = useQuery('almanac.day', () => ({ date: date.value }))
const coming = useQuery('events.coming', () => ({ limit: 8 }))
const setup = useQuery('calendar.get')
const page = computed(() => month.value ?? year.value)

async function openOn(id?: number): Promise<void> {
  if (!id) return
  const event = await ask('events.get', { id })
  if (event) choose(event.nearest.at)
  else useToasts().show({ title: 'That event has been deleted.', tone: 'warn' })
}
watch(() => props.id, openOn, { immediate: true })

const sought = ref('')
const problem = ref<string>()
async function seek(): Promise<void> {
  const reply = await send('calendar.read', { date: sought.value })
  problem.value = 'message' in reply ? reply.message : undefined
  if (reply.status === 'done') choose(reply.value.at)
}

// Arrow keys walk the days, on into the next page, and the focus follows once that is drawn.
const sheet = useTemplateRef('sheet')
let walking = false
async function walk(event: KeyboardEvent): Promise<void> {
  const week = page.value?.weekdays.length ?? 1
  const days = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -week, ArrowDown: week }[event.key]
  if (!days || !day.value) return
  event.preventDefault()
  walking = true
  const to = await ask('almanac.day', { date: date.value, plusDays: days })
  if (to) choose(to.start.at)
}
function followFocus(): void {
  if (walking) sheet.value?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
  walking &&= !sheet.value?.querySelector('[aria-pressed=true]')
}
watch([page, day], followFocus, { flush: 'post' })

// In a low window the chosen day can lie below the fold.
const showChosenDay = () => sheet.value?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' })
watch([() => page.value?.title, () => day.value?.start.at], showChosenDay, { flush: 'post' })
onMounted(showChosenDay)
</script>

<template>
  <div class="screen stack">
    <header class="row wrap">
      <IconButton :icon="ChevronLeft" :label="`Previous ${view}`" @click="choose(page?.previous)" />
      <IconButton :icon="ChevronRight" :label="`Next ${view}`" @click="choose(page?.next)" />
      <h1 class="grow clip" aria-live="polite">{{ page?.title ?? 'Calendar' }}</h1>
      <button class="button" @click="choose()">Today</button>
      <SegmentedInput v-model="view" :choices="['month', 'year']" label="View" />
      <button class="button" @click="setup && openDialog(CalendarEditor, { setup })">
        <Settings2 />Edit the calendar
      </button>
    </header>
    <div class="parts">
      <div ref="sheet" class="scroll" @keydown="walk">
        <MonthView v-if="month" :month="month" :chosen="day?.start.at" @choose="choose" />
        <YearView v-else-if="year" :year="year" :chosen="day?.start.at" @choose="choose" />
      </div>
      <div class="stack scroll">
        <DayPanel v-if="day" :day="day" @choose="choose" />
        <form @submit.prevent="seek" @input="problem = undefined">
          <FormField label="Go to a date" :problem="problem">
            <TextInput v-model="sought" placeholder="Such as 13:5:21 or +8d" />
          </FormField>
        </form>
        <PanelBox title="Coming events">
          <p v-if="coming?.length === 0" class="muted">
            None yet. Choose a day and add one: the clock will stop for it.
          </p>
          <button v-for="event in coming" :key="event.id" class="option" @click="choose(event.nearest.at)">
            <span class="grow">{{ event.name }} <SecretMark v-if="event.secret" /></span>
            <span class="muted small nowrap fixed">{{ event.nearest.fromNow }}</span>
          </button>
        </PanelBox>
        <BetweenPanel />
      </div>
    </div>
  </div>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template-columns: 1fr clamp(230px, 26%, 340px);
  flex: 1;
  min-height: 0;
  gap: 12px;
}

.option {
  width: auto;
  margin-inline: -8px;
  padding-block: 3px;
}

/* Room for the focus ring, which a scrolling box would cut off. */
.scroll {
  padding: 3px;
}
</style>
