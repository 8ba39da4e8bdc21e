<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import type { Ref } from '@/api/types'
import RecordPicker from '@/features/world/ties/RecordPicker.vue'
import type { Picked } from '@/ui/choices'
import DateField from '@/ui/DateField.vue'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'

const { person } = defineProps<{ person: Picked }>()
const where = ref<{ ref: Ref; name: string } | null>(null)
const date = ref('')
const submit = () => run('people.seen', { id: person.id, where: where.value?.ref, date: filled(date.value.trim()) })
</script>

<template>
  <FormDialog :title="`The party meets ${person.name}`" verb="Log it" :submit="submit">
    <FormField label="Where (optional)" name="where"
      ><RecordPicker v-model="where" :types="['place', 'system']" autofocus
    /></FormField>
    <DateField v-model="date" label="When" name="date" />
  </FormDialog>
</template>
