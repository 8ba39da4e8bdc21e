<script setup lang="ts">
import { ref } from 'vue'
import { useQueryOrRefusal } from '@/api/query'
import FormField from '@/ui/FormField.vue'
import PanelBox from '@/ui/PanelBox.vue'
import TextInput from '@/ui/TextInput.vue'

const from = ref('')
const to = ref('')
const { value: span, refusal } = useQueryOrRefusal('calendar.between', () =>
  from.value.trim() || to.value.trim() ? { from: from.value.trim() || 'now', to: to.value.trim() || 'now' } : null,
)
const problemAt = (field: string) => (refusal.value?.field === field ? refusal.value.message : undefined)
</script>

<template>
  <PanelBox title="Time between" rule="T1">
    <FormField label="From" :problem="problemAt('from')"><TextInput v-model="from" placeholder="Now" /></FormField>
    <FormField label="To" :problem="problemAt('to')"><TextInput v-model="to" placeholder="Now" /></FormField>
    <div aria-live="polite">
      <b v-if="span">{{ span.text }}</b>
      <p v-if="span?.inYears" class="muted">{{ span.inYears }}</p>
    </div>
  </PanelBox>
</template>
