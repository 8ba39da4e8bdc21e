<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'

defineProps<{ id: number; name: string }>()
const trigger = ref('')
</script>

<template>
  <FormDialog
    :title="`${name} readies an action`"
    verb="Ready, and pass the turn"
    :submit="() => run('encounters.wait', { id, how: 'ready', trigger })"
  >
    <FormField label="Waiting for" name="trigger"
      ><TextInput v-model="trigger" autofocus placeholder="Such as the door opening"
    /></FormField>
  </FormDialog>
</template>
