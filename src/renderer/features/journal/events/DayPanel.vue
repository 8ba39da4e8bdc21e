<script setup lang="ts">
import { CornerDownRight, Hourglass, Pencil, Plus, SkipBack, SkipForward, Trash2 } from '@lucide/vue'
import { act } from '@/api/command'
import type { Output } from '@/api/types'
import { advanceTo } from '@/features/campaign/clock/advance'
import MentionsPanel from '@/features/journal/notes/MentionsPanel.vue'
import PartyOnDay from '@/features/travel/whereabouts/PartyOnDay.vue'
import IconButton from '@/ui/IconButton.vue'
import MentionText from '@/ui/MentionText.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RecordSecret from '@/ui/RecordSecret.vue'
import SecretMark from '@/ui/SecretMark.vue'
import { openDialog } from '@/ui/useDialogs'
import DelayDialog from './DelayDialog.vue'
import EventDialog from './EventDialog.vue'
import { MARKS } from './marks'

const props = defineProps<{ day: Output<'almanac.day'> }>()
const emit = defineEmits<{ choose: [at: number] }>()

const choose = (at: number) => emit('choose', at)

function add(): void {
  const { daysAway, start } = props.day
  openDialog(EventDialog, { date: daysAway ? `${start.day} 12:00` : '+1h', onAdded: choose })
}
</script>

<template>
  <PanelBox title="The day">
    <h3>{{ day.start.day }}</h3>
    <p class="muted small">{{ day.weekday ?? 'A holiday' }} · {{ day.daysAway ? day.sameTime.fromNow : 'today' }}</p>
    <p v-if="!day.events.length && !day.spans.length" class="muted">Nothing is on this day.</p>
    <ul v-else class="divided">
      <li v-for="event in day.events" :key="event.ref" class="stack tight">
        <b>{{ event.name }}</b>
        <div class="row tight">
          <span class="grow muted small">{{ event.when.time }}</span>
          <RecordSecret :record="event" compact />
          <template v-if="!event.repeat">
            <IconButton
              :icon="Hourglass"
              :label="`Delay ${event.name}`"
              @click="openDialog(DelayDialog, { event, onMoved: choose })"
            />
            <IconButton
              :icon="CornerDownRight"
              :label="`Add what follows ${event.name}`"
              @click="openDialog(EventDialog, { follows: event, onAdded: choose })"
            />
          </template>
          <IconButton :icon="Pencil" :label="`Edit ${event.name}`" @click="openDialog(EventDialog, { event })" />
          <IconButton :icon="Trash2" :label="`Delete ${event.name}`" @click="act('events.delete', { id: event.id })" />
        </div>
        <p v-if="event.repeats" class="muted small">{{ event.repeats }}</p>
        <p v-if="event.notes" class="veiled small"><MentionText :text="event.notes" /></p>
        <p v-if="event.follows" class="muted small">{{ event.follows.gap }} after {{ event.follows.name }}</p>
        <ol v-if="event.plan.length" class="veiled small" aria-label="The whole plan">
          <li v-for="step in event.plan" :key="step.id" class="row tight">
            <b v-if="step.id === event.id" class="grow clip">{{ step.name }}</b>
            <button v-else class="link grow clip step" :title="step.name" @click="choose(step.when.at)">
              {{ step.name }}
            </button>
            <span class="muted fixed" :title="step.when.text">{{ step.when.fromNow }}</span>
          </li>
        </ol>
        <MentionsPanel :about="event.ref" optional />
      </li>
      <li v-for="{ kind, id, name, secret, from, to } in day.spans" :key="`${kind}:${id}`" class="row top">
        <component :is="MARKS[kind].icon" class="toned" :class="MARKS[kind].tone" />
        <div class="grow">
          {{ name }} <SecretMark v-if="secret" />
          <p class="muted small">{{ from.text }} to {{ from.day === to.day ? to.time : to.text }}</p>
        </div>
      </li>
    </ul>
    <PartyOnDay :date="day.start.at" />
    <div class="row wrap tight">
      <button class="button primary" @click="add"><Plus />Add an event</button>
      <button v-if="day.daysAway" class="button" :title="day.sameTime.text" @click="advanceTo(day.sameTime.at)">
        <component :is="day.daysAway > 0 ? SkipForward : SkipBack" />
        {{ day.daysAway > 0 ? 'Advance to this day' : 'Set the clock back' }}
      </button>
    </div>
  </PanelBox>
</template>

<style scoped>
.step {
  text-align: left;
}
</style>
