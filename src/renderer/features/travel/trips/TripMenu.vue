<script setup lang="ts">
import type { TripView } from '@main/features/travel/trips'
import { act } from '@/api/command'
import { advanceTo } from '@/features/campaign/clock/advance'
import MoreMenu from '@/ui/MoreMenu.vue'
import { openDialog } from '@/ui/useDialogs'
import OverruleDialog from './OverruleDialog.vue'

defineProps<{ trip: TripView }>()
</script>

<template>
  <MoreMenu
    label="This trip"
    :items="[
      { label: 'Advance the clock to its end', run: () => advanceTo(trip.ends.at) },
      {
        label: trip.status === 'plotting' ? 'Call off the jump' : 'Drop out now',
        run: () => act('trips.dropOut', { id: trip.id }),
      },
      { label: 'Overrule the arrival…', run: () => openDialog(OverruleDialog, { trip }) },
      {
        label: trip.secret ? 'Reveal it to the players' : 'Make it secret',
        run: () => act('secrets.set', { ref: trip.ref, secret: !trip.secret }),
      },
    ]"
  />
</template>
