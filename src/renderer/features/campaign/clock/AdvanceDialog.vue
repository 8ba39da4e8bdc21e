<script setup lang="ts">
import { ref } from 'vue'
import DateField from '@/ui/DateField.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'
import { submitAdvance } from './advance'
import AgendaList from './AgendaList.vue'

const by = ref('')
const to = ref('')
</script>

<template>
  <FormDialog
    title="The clock"
    rule="T4"
    :verb="to ? 'Set the date' : 'Advance'"
    :width="540"
    :submit="() => submitAdvance(by, to)"
  >
    <div class="columns pair">
      <FormField label="Advance by" name="by" hint="Such as 8d, 3h 20m or 10 rounds">
        <TextInput v-model="by" autofocus :disabled="to !== ''" />
      </FormField>
      <DateField v-model="to" label="Or set the date to" name="to" placeholder="" />
    </div>
    <h2>Falling due</h2>
    <AgendaList :limit="5" />
  </FormDialog>
</template>
