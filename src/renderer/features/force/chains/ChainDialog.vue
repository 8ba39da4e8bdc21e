<script setup lang="ts">
import type { Link } from '@main/features/force/bonds'
import { ref } from 'vue'
import { run } from '@/api/command'
import DateField from '@/ui/DateField.vue'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import OwingField from '@/features/force/bonds/OwingField.vue'

const { link } = defineProps<{ link: Link }>()
const date = ref('')
const owingIds = ref<number[]>([])

const submit = () => run('bonds.chain', { id: link.id, date: filled(date.value), owingIds: owingIds.value })
</script>

<template>
  <FormDialog title="Deepen the Bond into a Chain" rule="C2" verb="Forge the Chain" :submit="submit">
    <p>{{ link.first.name }} and {{ link.second.name }} both take the Force Chain feat.</p>
    <DateField v-model="date" label="Since" name="date" autofocus />
    <OwingField v-model="owingIds" :partners="[link.first, link.second]" />
  </FormDialog>
</template>
