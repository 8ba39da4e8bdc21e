<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import type { Output } from '@/api/types'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'

const { tie } = defineProps<{ tie: Output<'ties.list'>[number] }>()
const role = ref(tie.role)
</script>

<template>
  <FormDialog :title="tie.far.name" verb="Save" :submit="() => run('ties.edit', { id: tie.id, role })">
    <FormField label="As what" name="role"><TextInput v-model="role" autofocus /></FormField>
  </FormDialog>
</template>
