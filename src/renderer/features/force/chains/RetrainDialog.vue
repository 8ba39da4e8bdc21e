<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'

defineProps<{ id: number }>()
const feat = ref('')
</script>

<template>
  <FormDialog
    title="Retrain the hollow feat"
    rule="C15"
    verb="Spend a Force Point"
    :submit="() => run('chains.retrain', { id, feat })"
  >
    <FormField
      label="The new feat"
      name="feat"
      hint="It takes a month of downtime. Waiting for the next level costs nothing."
    >
      <TextInput v-model="feat" autofocus />
    </FormField>
  </FormDialog>
</template>
