<script setup lang="ts">
import { ref } from 'vue'
import { useQueryOrRefusal, useQuery } from '@/api/query'
import FormField from '@/ui/FormField.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RecordSecret from '@/ui/RecordSecret.vue'
import SentenceText from '@/ui/SentenceText.vue'
import TextInput from '@/ui/TextInput.vue'
import WorkingNumber from '@/ui/WorkingNumber.vue'

const { shipId } = defineProps<{ shipId: number }>()
const limit = ref(5)
const date = ref('')
const trips = useQuery('trips.list', () => ({ shipId, limit: limit.value }))
const { value: answer, refusal } = useQueryOrRefusal('trips.whereWas', () =>
  date.value.trim() ? { shipId, date: date.value } : null,
)
</script>

<template>
  <PanelBox title="Travel history">
    <FormField label="Where was it on" :problem="refusal?.message"
      ><TextInput v-model="date" placeholder="A date, or −3d"
    /></FormField>
    <p v-if="answer" role="status"><SentenceText :text="answer" /></p>
    <ul class="divided">
      <li v-for="trip in trips" :key="trip.id" class="row">
        <div class="grow">
          <b>{{ trip.from.name }} → {{ trip.to.name }}</b>
          <p class="muted small">{{ trip.departs.day }} · {{ trip.outcome }}</p>
        </div>
        <WorkingNumber v-if="trip.fate" class="small secret toned" :working="trip.fate.dc" label="Final DC"
          >{{ trip.fate.check }} vs DC {{ trip.fate.dc.total }}</WorkingNumber
        >
        <RecordSecret :record="trip" compact />
      </li>
    </ul>
    <button v-if="trips?.length === limit" class="link small" @click="limit = Math.min(10_000, limit * 4)">
      Earlier trips
    </button>
  </PanelBox>
</template>
