<script setup lang="ts">
import { useReference } from '@/api/campaign'
import type { Output } from '@/api/types'
import ChipSet from '@/ui/ChipSet.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SentenceText from '@/ui/SentenceText.vue'
import TextInput from '@/ui/TextInput.vue'
import WorkingTable from '@/ui/WorkingTable.vue'
import OddsBar from './OddsBar.vue'
import type { PlannedStop } from './usePlanner'

/** `leg` is absent while the GM's own figures cannot be used; the fields stay, so that they can be put right. */
defineProps<{ leg?: Output<'trips.plan'>['legs'][number]; alone: boolean }>()
const stop = defineModel<PlannedStop>({ required: true })
const reference = useReference()
</script>

<template>
  <article class="card stack tight" :aria-label="`The leg to ${stop.system?.name}`">
    <template v-if="leg">
      <div class="row">
        <b class="grow">{{ leg.from.name }} → {{ leg.to.name }}</b>
        <span class="chip" :class="leg.band.key">DC {{ leg.dc.total }} + d{{ leg.band.hazardDie }} hazard</span>
      </div>
      <OddsBar v-if="!alone" :odds="leg.odds" slim />
      <p class="muted small">
        <template v-if="leg.navData"
          >Data for <SentenceText :text="leg.navData.covers" plain />, {{ leg.navData.ageText }}.</template
        >
        <template v-else>No nav data covers this jump.</template>
        {{ leg.plotting }} to plot, then {{ leg.baseTime ?? 'a time still to be settled'
        }}{{ leg.expected ? `, to ${leg.expected.text}` : '' }}.
      </p>
      <WorkingTable v-if="alone" :working="leg.dc" label="DC before the hazard die" />
    </template>
    <details>
      <summary class="small">{{ alone ? 'Regions, time and DC' : 'Working, regions, time and DC' }}</summary>
      <div class="stack">
        <WorkingTable v-if="leg && !alone" :working="leg.dc" label="DC before the hazard die" />
        <ChipSet
          label="Regions travelled"
          :model-value="stop.regions ?? leg?.regions ?? []"
          :choices="reference?.regions.map(({ name }) => name) ?? []"
          @update:model-value="stop.regions = [...$event]"
        />
        <div class="row top">
          <FormField class="grow" label="Base time"
            ><TextInput v-model="stop.baseTime" :placeholder="leg?.baseTime ?? ''"
          /></FormField>
          <FormField class="grow" label="Add to DC"><NumberInput v-model="stop.extra" placeholder="+0" /></FormField>
          <FormField class="grow" label="Set the DC"
            ><NumberInput v-model="stop.overrule" :placeholder="leg?.dc.total"
          /></FormField>
        </div>
      </div>
    </details>
  </article>
</template>
